import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, test } from 'node:test';
import { findExpectations, loadBuiltSimulator } from '../../../tools/corpus/runner.js';
import { generateProgram, sourceOf } from '../../../tools/differential/programs.js';
import { textOf } from '../../../web/engine/result.ts';

const simulator = await loadBuiltSimulator();
const script = (source) => ({ entry: 'main.js', files: { 'main.js': source } });
const outputsOf = ({ outcomes }) => outcomes.map(({ stdout, exit }) => `${stdout}${exit}`).sort();

async function using(input, action) {
  const simulation = simulator.start(input);
  try {
    return await action(simulation);
  } finally {
    simulation.dispose();
  }
}
const search = (input, options) => using(input, (simulation) => simulation.outcomes(options));
const replay = (input, choices) => using({ ...input, choices, trace: false }, (simulation) => simulation.run());

const TIMEOUT_AND_IMMEDIATE = "setTimeout(() => console.log('timeout')); setImmediate(() => console.log('immediate'));";

describe('every outcome that real Node gave for a race is listed', () => {
  for (const { name, testCase, runtime, outcomes } of findExpectations(path.join(import.meta.dirname, '../../corpus/races'))) {
    test(name, async () => {
      const { entry, source } = testCase;
      const found = await search({ entry, runtime, files: { [entry]: readFileSync(source, 'utf8') } });
      assert.deepEqual([found.verdict, found.complete], ['race', true]);
      assert.deepEqual(outputsOf({ outcomes }).filter((output) => !outputsOf(found).includes(output)), []);
    });
  }
});

describe('the verdict', () => {
  const timers = (...delays) => delays.map((delay) => `setTimeout(() => console.log('after ${delay}'), ${delay});`).join('');
  const cases = [
    ['guaranteed', 'ticks and promises', "process.nextTick(console.log, 'a'); Promise.resolve('b').then(console.log);"],
    ['guaranteed', 'a timeout and an immediate in an I/O callback', `require('fs').readFile(__filename, () => { ${TIMEOUT_AND_IMMEDIATE} });`],
    ['guaranteed', 'a short timer set before a long one', timers(10, 50)],
    ['guaranteed', 'a printed reading of the clock', 'const start = Date.now(); setTimeout(() => console.log(Date.now() - start), 9); setImmediate(() => {});'],
    ['guaranteed', 'a race that nothing prints', "setTimeout(() => {}); setImmediate(() => console.log('only'));"],
    ['timing', 'a long timer set before a short one', timers(50, 10)],
    ['timing', 'a test of the clock', "const start = Date.now(); setImmediate(() => console.log(Date.now() - start < 500 ? 'soon' : 'late'));"],
    ['unknown', 'a rare random event', "console.log(Math.random() < 1e-9 ? 'rare' : 'common');"],
    ['unknown', 'an endless interval', 'setInterval(() => {}, 5);'],
  ];
  for (const [verdict, what, source] of cases) {
    test(`is ${verdict} for ${what}`, async () => {
      const found = await search(script(source), { budget: 20_000_000 });
      assert.deepEqual([found.verdict, found.complete], [verdict, verdict !== 'unknown']);
      assert.ok(found.outcomes.length <= 1);
    });
  }

  test('follows the jitter', async () => {
    assert.equal((await search(script(timers(50, 10)), { jitter: 45 })).verdict, 'race');
  });

  test('is race for random delays, for a race of reads awaited later, and for a read beside a write', async () => {
    for (const source of [
      "for (const name of 'ab') setTimeout(console.log, Math.random() * 1000, name);",
      `const { readFile } = require('fs/promises');
       const first = Promise.race([readFile(__filename), readFile(__filename, 'utf8')]);
       setTimeout(async () => console.log(typeof (await first)), 500);`,
      `const fs = require('fs');
       fs.writeFileSync('data', 'old');
       fs.writeFile('data', 'new', () => {});
       fs.readFile('data', 'utf8', (error, text) => setTimeout(console.log, 500, text));`,
    ]) {
      assert.equal((await search(script(source))).verdict, 'race', source);
    }
  });

  test('is an incomplete race for thirty independent reads', async () => {
    const found = await search(script("for (let i = 0; i < 30; i++) require('fs').readFile(__filename, () => console.log(i));"));
    assert.deepEqual([found.verdict, found.complete], ['race', false]);
  });
});

test('only the lines that can move are marked', async () => {
  const { outcomes } = await search(script(`${TIMEOUT_AND_IMMEDIATE} setTimeout(console.log, 900, 'last');`));
  assert.deepEqual(outcomes.map(({ movable }) => movable), [[0, 1], [0, 1]]);
});

test('the output that a stall gives can be replayed', async () => {
  const input = script("setTimeout(console.log, 50, 'long'); setTimeout(console.log, 10, 'short');");
  const { stalled } = await search(input);
  assert.equal(textOf(await replay(input, stalled.choices), 'stdout'), 'long\nshort\n');
});

test('stored choices name a decision by its position, and say when it is gone', async () => {
  const input = script(TIMEOUT_AND_IMMEDIATE);
  const timerFirst = await replay(input, 't1.1.0-1.1.0');
  assert.deepEqual([textOf(timerFirst, 'stdout'), timerFirst.staleChoices], ['timeout\nimmediate\n', undefined]);
  assert.equal((await replay(input, 't7.1.0-7.1.0')).staleChoices, true);
  for (const malformed of ['t1.1', 'x', '0_', 'r', 't1.1.0-1.1.0 ', 's99999999999']) {
    assert.equal((await replay(input, malformed)).ending.kind, 'unsupported', malformed);
  }
});

test('on generated programs, each outcome replays, and merging loses none', async () => {
  let compared = 0;
  for (let seed = 1; seed <= 60; seed++) {
    const input = sourceOf(generateProgram(seed, { module: seed % 2 ? 'cjs' : 'esm', size: 4, isRacy: true }));
    const merged = await search(input, { budget: 100_000_000 });
    for (const { stdout, exit, choices } of merged.outcomes) {
      const result = await replay(input, choices);
      assert.deepEqual([textOf(result, 'stdout'), result.exitCode], [stdout, exit], `seed ${seed}, ${choices}`);
    }
    const exhaustive = await search(input, { budget: 100_000_000, merges: false });
    if (!exhaustive.complete) continue;
    assert.deepEqual(outputsOf(merged), outputsOf(exhaustive), `seed ${seed}`);
    compared += Number(exhaustive.verdict === 'race');
  }
  assert.ok(compared >= 10, `only ${compared} races were small enough to compare`);
});
