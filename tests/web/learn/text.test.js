import assert from 'node:assert/strict';
import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { readLessonTexts, readStations } from '../../../tools/lessons/stations.js';
import { phrasesOf } from '../../../web/learn/lesson.ts';

const MESSAGES = path.join(import.meta.dirname, '../../../web/messages');

const stations = readStations();
const texts = readLessonTexts();

const quoted = (sentence, kind) => phrasesOf(sentence).flatMap((phrase) => (phrase.kind === kind ? phrase.text : []));

/** Every sentence below `value`, by its dotted path. */
function sentencesOf(value, name = '') {
  if (typeof value === 'string') return [[name, value]];
  return Object.entries(value).flatMap(([key, part]) => sentencesOf(part, name ? `${name}.${key}` : key));
}

function assertInOrder(sentence, lines) {
  let from = 0;
  for (const line of quoted(sentence, 'printed')) {
    from = lines.indexOf(line, from) + 1;
    assert.ok(from > 0, `"${line}" is not printed at that point: ${sentence}`);
  }
}

test('every station has all the parts of a lesson in English, and a text for each of its notes', () => {
  assert.deepEqual(
    Object.keys(texts.en),
    stations.map(({ id }) => id),
  );
  for (const { id, scenario, lesson } of stations) {
    const { title, summary, question, reply, answer, notes, experiment } = texts.en[id];
    assert.ok(summary && question && reply && answer && experiment.task && experiment.result, id);
    assert.equal(title, scenario.title);
    assert.deepEqual(Object.keys(notes), Object.keys(lesson.notes), id);
  }
});

test('the lines that a reply or an experiment quotes are printed, in the order in which it quotes them', () => {
  for (const { id, scenario, lesson } of stations) {
    const { reply, experiment } = texts.en[id];
    assert.ok(scenario.race || quoted(reply, 'printed').length > 0, `${id} quotes no line in its reply`);
    assert.ok(quoted(experiment.result, 'printed').length > 0, `${id} quotes no line in its result`);
    assertInOrder(reply, lesson.prints);
    assertInOrder(experiment.result, lesson.experiment.prints);
  }
});

test('a lesson whose program reaches the outside world says that it is simulated', () => {
  const outside = /node:(net|http|dns|child_process|cluster)|fetch\(/;
  for (const { id, scenario } of stations) {
    const reachesOut = scenario.inputs || outside.test(scenario.files[scenario.entry]);
    assert.equal('simulated' in texts.en[id], Boolean(reachesOut), id);
  }
});

test('the lessons exist in every language of the interface', () => {
  const translated = readdirSync(MESSAGES).filter((name) => existsSync(path.join(MESSAGES, name, 'index.ts')));
  assert.deepEqual(Object.keys(texts).sort(), ['en', ...translated].sort());
});

for (const [language, lessons] of Object.entries(texts)) {
  test(`${language} has every sentence, with the same code and the same printed lines in the same order`, () => {
    const argumentsOf = ([name, sentence]) => {
      assert.match(sentence, /\S/, name);
      assert.doesNotMatch(quoted(sentence, 'text').join(' '), /`|\[\[|\]\]/, name);
      return [name, { code: [...new Set(quoted(sentence, 'code'))].sort(), printed: quoted(sentence, 'printed') }];
    };
    const shapeOf = (catalogue) => Object.fromEntries(sentencesOf(catalogue).map(argumentsOf));
    assert.deepEqual(shapeOf(lessons), shapeOf(texts.en));
  });
}
