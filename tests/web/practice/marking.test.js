import assert from 'node:assert/strict';
import { test } from 'node:test';
import { order } from '../../../web/narration/en/order.ts';
import { deal, markPrediction } from '../../../web/practice/model/prediction.ts';
import { preparePuzzle } from '../../../web/practice/model/puzzle.ts';
import { predictionOf, questionsOf } from '../../../web/practice/model/questions.ts';
import { REASONS } from '../../../web/practice/model/rules.ts';
import { rowsOf } from '../../../web/practice/model/sorting.ts';
import { inputOf, printing, PUZZLE, run } from '../engine/programs.js';
import { engine } from './engine.js';

const RACE = `console.log('start');
setTimeout(() => console.log('timeout'), 0);
setImmediate(() => console.log('immediate'));`;

const puzzleOf = (source, more) => preparePuzzle(engine, inputOf(source, more));
const mark = async (source, answer, more) => markPrediction(engine, await puzzleOf(source, more), answer.split(' '));

test('a wrong answer is taken to the step at which it parts from the truth, and names the rule', async () => {
  const simulation = await run(PUZZLE);
  for (const [answer, position, line, rule] of [
    ['start tick end promise timeout', 1, 'end', 'script'],
    ['start end promise tick timeout', 2, 'tick', 'ticks'],
    ['start end tick timeout promise', 3, 'promise', 'checkpoint'],
  ]) {
    const { grade, rules, parting } = await mark(PUZZLE, answer);
    const { step } = printing(simulation, line);
    assert.deepEqual([grade, rules, parting.position, parting.step], ['wrong', [rule], position, step]);
  }
  assert.equal((await mark(PUZZLE, 'start end tick promise timeout')).grade, 'right');
  assert.deepEqual((await mark(PUZZLE, 'start end tick promise timeout', { module: 'esm' })).rules, ['modules']);
});

test('every order of a race is right, and comes with the choices that replay it', async () => {
  for (const answer of ['start timeout immediate', 'start immediate timeout']) {
    const { grade, order } = await mark(RACE, answer);
    const replay = await run(RACE, { choices: order.choices });
    assert.deepEqual(
      [
        grade,
        replay
          .lines()
          .map(({ text }) => text)
          .join(' '),
      ],
      ['right', answer],
    );
  }
  assert.equal((await mark(RACE, 'timeout start immediate')).grade, 'wrong');
});

test('a timeout against an immediate is right either way, even where slow printing nearly always decides it', async () => {
  const [first, ...rest] = RACE.split('\n');
  for (const answer of ['start timeout immediate', 'start immediate timeout']) {
    assert.equal((await mark([...rest, first].join('\n'), answer)).grade, 'right');
  }
});

test('a microtask between two timers is explained by the checkpoint, not by the order of the timers', async () => {
  const source = `setTimeout(() => { console.log('a'); queueMicrotask(() => console.log('b')); });
setTimeout(() => console.log('c'));`;
  assert.deepEqual((await mark(source, 'a c b')).rules, ['checkpoint']);
  assert.deepEqual((await mark(source, 'c a b')).rules, ['timers']);
});

test('readings of the clock do not keep an order of a race from counting', async () => {
  const puzzle = await puzzleOf(RACE.replaceAll(/'(timeout|immediate)'/g, '$&, performance.now()'));
  const [start, first, second] = puzzle.orders[0].texts;
  assert.equal((await markPrediction(engine, puzzle, [start, second, first])).grade, 'right');
});

test('an order that takes a stall, or that an incomplete search did not find, is told from a wrong one', async () => {
  const timers = "setTimeout(() => console.log('a'), 50);\nsetTimeout(() => console.log('b'), 10);";
  assert.equal((await mark(timers, 'a b')).grade, 'stall');
  const rare = "const lines = ['a', 'b'];\nif (Math.random() < 1e-9) lines.reverse();\nconsole.log(lines.join('\\n'));";
  assert.equal((await mark(rare, 'b a')).grade, 'unconfirmed');
});

test('equal lines are interchangeable, blank ones get no card, and the deal is not the answer', async () => {
  const source =
    "console.log('a\\n\\n  b');\nqueueMicrotask(() => console.log('a'));\nsetTimeout(() => console.log('c'));";
  assert.deepEqual(deal(await puzzleOf(source)), ['c', 'a', 'b', 'a']);
  assert.equal((await mark(source, 'a b a c')).grade, 'right');
  assert.deepEqual((await mark(source, 'a a b c')).rules, ['script']);
});

test('a program that makes no puzzle is refused, with the reason', async () => {
  for (const [source, refused] of [
    ['', 'tooFew'],
    ['console.log(1); console.log(1);', 'tooFew'],
    ['for (let i = 0; i < 41; i++) console.log(i);', 'tooMany'],
    ['console.log(1', 'stopped'],
    ['console.log(1); console.log(2); while (true);', 'stopped'],
  ]) {
    assert.equal((await puzzleOf(source)).refused, refused, source);
  }
});

test('each line has its column, in either module system', async () => {
  const source = `${PUZZLE}process.on('exit', () => console.log('exit'));
setImmediate(async () => { console.log('immediate'); await 0; console.log('await'); });`;
  for (const module of ['cjs', 'esm']) {
    assert.deepEqual(
      rowsOf(await puzzleOf(source, { module })).map(({ text, columns }) => `${text} ${columns}`),
      ['start sync', 'timeout macro', 'promise micro', 'tick micro', 'end sync', 'immediate macro', 'await micro'],
    );
  }
});

test('playback is stopped between callbacks, wherever there is a choice', async () => {
  const simulation = await run(PUZZLE);
  const questions = await questionsOf(engine, await puzzleOf(PUZZLE));
  assert.deepEqual(
    questions.map(({ step, next, options }) => [simulation.frame(step).kind, next.chip.span.line, options.length]),
    [
      ['finish', 4, 3],
      ['finish', 3, 2],
    ],
  );
});

test('either side of a race is right as what runs next', async () => {
  const puzzle = await puzzleOf(RACE);
  const [question] = await questionsOf(engine, puzzle);
  const markings = question.options.map((option) =>
    markPrediction(engine, puzzle, predictionOf(puzzle, question, option)),
  );
  assert.deepEqual(
    (await Promise.all(markings)).map(({ grade }) => grade),
    ['right', 'right'],
  );
});

test('every reason that the engine gives for an order belongs to a rule', () => {
  const reasons = Object.entries(order).flatMap(([key, [headline]]) =>
    headline.includes('{') ? (/^order\.(\w+)$/.exec(key)?.[1] ?? []) : [],
  );
  assert.deepEqual(Object.values(REASONS).flat().sort(), reasons.sort());
});
