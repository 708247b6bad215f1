import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readLessonTexts, readStations } from '../../../tools/lessons/stations.js';
import { matches } from '../../../web/learn/search.ts';

const stations = readStations();
const { en } = readLessonTexts();
const search = (query) => stations.filter(({ id, scenario }) => matches(query, en[id], scenario)).map(({ id }) => id);

test('an empty query finds every lesson, and an unknown word none', () => {
  assert.equal(search('  ').length, stations.length);
  assert.deepEqual(search('zeppelin'), []);
});

test("a word is found in a lesson's words or in its program, in any case", () => {
  assert.deepEqual(search('sigterm'), ['graceful-shutdown']);
  assert.deepEqual(search('writableLength'), ['backpressure']);
});

test('every word must be there, in any order, and brackets and accents do not matter', () => {
  assert.deepEqual(search('résolve4() POOL'), ['dns-lookup']);
  assert.deepEqual(search('sigterm writableLength'), []);
});
