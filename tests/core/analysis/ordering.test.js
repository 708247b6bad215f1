import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { loadBuiltSimulator } from '../../../tools/corpus/runner.js';
import { explainParting, explainWhy } from '../../../web/narration/analysis.ts';

const simulator = await loadBuiltSimulator();

/** Runs a program that has `a` and `b`, which print their names, and `fs`. */
async function run(t, source, input = {}) {
  const prelude = "const a = () => console.log('a'), b = () => console.log('b'), fs = process.getBuiltinModule('fs');";
  const simulation = simulator.start({ entry: 'main.js', files: { 'main.js': `${prelude}\n${source}` }, ...input });
  t.after(() => simulation.dispose());
  await simulation.run();
  return simulation;
}

describe('why a is printed before b', () => {
  const cases = [
    ['sameCallback', 'a(); b();'],
    ['causedBy', 'setImmediate(b); a();'],
    ['causedBy', 'new Promise((resolve) => setImmediate(() => (resolve(), a()))).then(b);'],
    ['ticksFirst', 'Promise.resolve().then(b); process.nextTick(a);'],
    ['moduleMicrotasks', 'process.nextTick(b); Promise.resolve().then(a);', { module: 'esm' }],
    ['microtasksFinish', 'queueMicrotask(() => { process.nextTick(b); queueMicrotask(a); });'],
    ['queueOrder', 'Promise.resolve().then(() => {}).then(b); queueMicrotask(a);'],
    ['queueOrder', 'setImmediate(() => process.nextTick(a)); setImmediate(b);'],
    ['checkpoint', 'setImmediate(b); queueMicrotask(a);'],
    ['timerTie', 'setTimeout(a, 5); setTimeout(b, 5);'],
    ['timerDue', 'setTimeout(b, 50); setTimeout(a, 5);'],
    ['notDue', 'setTimeout(b, 50); setImmediate(a);'],
    ['phaseOrder', "fs.stat('.', () => { setTimeout(b); setImmediate(a); });"],
    ['notReady', "fs.readFile('main.js', b); setImmediate(a);"],
    [
      'afterThrow',
      "process.on('uncaughtException', () => {}); setImmediate(() => { process.nextTick(b); throw 1; }); setImmediate(a);",
    ],
    ['noCheckpoint', 'setImmediate(() => process.nextTick(b)); setImmediate(a);', { runtime: 'node10' }],
  ];
  for (const [rule, source, input] of cases) {
    test(`${rule}: ${source}`, async (t) => {
      const simulation = await run(t, source, input);
      assert.deepEqual(
        simulation.lines().map(({ text }) => text),
        ['a', 'b'],
      );
      const why = simulation.why(1, 0);
      assert.equal(why.ordering.narration.key, `order.${rule}`);
      assert.doesNotMatch(Object.values(explainWhy(why)).join(' '), /order\.[a-z]|…|``/);
    });
  }
});

test('two lines that can swap are called a race, once the outcomes are known', async (t) => {
  const simulation = await run(t, "setTimeout(a); setImmediate(b); setTimeout(console.log, 900, 'c');");
  await simulation.outcomes();
  assert.equal(explainWhy(simulation.why(0, 1)).headline, 'It is a race.');
  assert.equal(simulation.why(0, 2).swap === 'race', false);
});

test('runs part at a difference that shows, not at a silent callback that only one has', async (t) => {
  const source = 'Promise.resolve().then(b); process.nextTick(a);';
  const cjs = await run(t, `process.nextTick(() => {}); ${source}`, { module: 'cjs' });
  const divergence = cjs.divergence(await run(t, source, { module: 'esm' }));
  assert.deepEqual([divergence.left.chip.label, divergence.right.chip.label], ['a', 'b']);
});

test('CommonJS and an ES module part at the tick and the promise, each for its own reason', async (t) => {
  const source = "console.log('sync'); Promise.resolve().then(b); process.nextTick(a);";
  const [cjs, esm] = [await run(t, source, { module: 'cjs' }), await run(t, source, { module: 'esm' })];
  const divergence = cjs.divergence(esm);
  assert.deepEqual(
    [divergence.leftLines, divergence.rightLines],
    [
      [1, 2],
      [1, 2],
    ],
  );
  assert.equal(cjs.frame(divergence.left.step).move.chip.label, 'a');
  assert.equal(esm.frame(divergence.right.step).move.chip.label, 'b');
  assert.match(explainParting(divergence, 'left').reason, /nextTick queue before/);
  assert.match(explainParting(divergence, 'right').reason, /ES module/);
  assert.equal(cjs.divergence(cjs), null);
});
