import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { Progress } from '../../../web/progress/progress.ts';

const KEY = 'loopline.progress';
const FROZEN = readFileSync(new URL('fixtures/format-1.progress.json', import.meta.url), 'utf8');

function storageOf(text) {
  const storage = {
    text,
    isFull: false,
    getItem: (key) => (key === KEY ? (storage.text ?? null) : null),
    setItem(key, value) {
      assert.equal(key, KEY);
      if (storage.isFull) throw new DOMException('', 'QuotaExceededError');
      storage.text = value;
    },
  };
  return storage;
}

test('format 1 is read, and written, as it was frozen', () => {
  assert.deepEqual(new Progress(() => storageOf(FROZEN)).data, JSON.parse(FROZEN));

  const storage = storageOf();
  const progress = new Progress(() => storage);
  progress.markLesson('classic-puzzle', 'done');
  progress.markLesson('classic-puzzle', 'started');
  progress.markLesson('timers-and-delay', 'started');
  progress.recordAnswer('predict', true, []);
  for (const isRight of [true, false, true, true]) progress.recordAnswer('predict', isRight, ['ticks']);
  assert.deepEqual(JSON.parse(storage.text), JSON.parse(FROZEN));
  assert.equal(progress.problem, undefined);
});

test('two tabs add to each other, and a field from a later release is kept', () => {
  const storage = storageOf(JSON.stringify({ ...JSON.parse(FROZEN), later: [1] }));
  const tabs = [new Progress(() => storage), new Progress(() => storage)];
  for (const tab of tabs) tab.recordAnswer('predict', false, ['ticks']);
  const { rules, later } = JSON.parse(storage.text);
  assert.deepEqual([rules.ticks, later], [{ right: 3, wrong: 3, streak: 0 }, [1]]);
});

test('what cannot be read is never overwritten, and progress lasts as long as the page', () => {
  const damaged = ['', '{', 'null', '[]', '7', FROZEN.slice(0, -9), FROZEN.replace('"version": 1', '"version": 2')];
  damaged.push(
    FROZEN.replace('"done"', '{}'),
    FROZEN.replace('3', '"3"'),
    FROZEN.replace(/\{ "right": 3.*?\}/, 'null'),
  );
  for (const text of damaged) {
    const storage = storageOf(text);
    const progress = new Progress(() => storage);
    progress.markLesson('a', 'done');
    assert.deepEqual([storage.text, progress.problem, progress.data.lessons], [text, 'unreadable', { a: 'done' }]);
  }
});

test('blocked storage is reported at once', () => {
  const progress = new Progress(() => {
    throw new DOMException('', 'SecurityError');
  });
  assert.equal(progress.problem, 'notSaved');
  progress.recordAnswer('sort', true, []);
  assert.equal(progress.data.exercises.sort.right, 1);
});

test('what full storage refused is saved once there is room', () => {
  const storage = Object.assign(storageOf(), { isFull: true });
  const progress = new Progress(() => storage);
  progress.markLesson('a', 'done');
  assert.equal(progress.problem, 'notSaved');
  storage.isFull = false;
  progress.markLesson('b', 'done');
  assert.deepEqual([JSON.parse(storage.text).lessons, progress.problem], [{ a: 'done', b: 'done' }, undefined]);
});
