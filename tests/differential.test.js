import assert from 'node:assert/strict';
import { test } from 'node:test';
import { loadBuiltSimulator } from '../tools/corpus/runner.js';
import { Comparison } from '../tools/differential/compare.js';
import { fuzz } from '../tools/differential/fuzz.js';
import { generateProgram } from '../tools/differential/programs.js';

const simulator = await loadBuiltSimulator();

for (const [runtime, count] of Object.entries({ node22: 60, node24: 20, node18: 20, node10: 20 })) {
  test(`generated programs whose output is guaranteed print it on real ${runtime}`, async () => {
    const reports = [];
    const campaign = { seed: 1, count, runs: 1, together: count, isRacy: false, report: (text) => reports.push(text) };
    const tally = await fuzz(new Comparison(simulator, runtime), campaign);
    assert.equal(tally.contradictions, 0, reports.join('\n'));
    assert.equal(tally.runs, count);
  });
}

test('a mismatch is found and shrunk to what causes it', async () => {
  // Node 10's rules, judged by Node 22, differ in when ticks run between immediates.
  const comparison = new Comparison(simulator, 'node22');
  comparison.predict = (program) => new Comparison(simulator, 'node10').predict(program);
  const action = (construct, id, ...children) => ({ construct, id, n: 0, throws: false, children });
  const program = {
    ...generateProgram(1, { module: 'cjs', size: 0 }),
    actions: [
      action('then', 1, action('immediate', 2, action('emit', 3), action('tick', 4))),
      action('then', 5, action('immediate', 6)),
    ],
  };
  const predicted = await comparison.predict(program);
  const [surprise] = await comparison.surprises(program, predicted, 1);
  const report = await comparison.shrink(program, predicted, surprise, 1);
  assert.match(report, /Node: +immediate 2, tick 4, immediate 6, exit 0/);
  assert.match(report, /Loopline: immediate 2, immediate 6, tick 4, exit 0/);
});
