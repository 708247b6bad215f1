import assert from 'node:assert/strict';
import { test } from 'node:test';
import { loadBuiltSimulator } from '../../../tools/corpus/runner.js';
import { ruleInForce, tourOf } from '../../../web/learn/rules.ts';

const simulator = await loadBuiltSimulator();

/** The rule under which each line is printed, and the rules in the order in which they come into force. */
async function rulesOf(program) {
  const simulation = simulator.start(program);
  const { output, steps } = await simulation.run();
  const rules = Array.from({ length: steps }, (_, step) => ruleInForce(simulation.frame(step)));
  simulation.dispose();
  return {
    lines: Object.fromEntries(output.map(({ text, step }) => [text.trim(), rules[step]])),
    sequence: rules.filter((rule, step) => rule !== rules[step - 1]),
  };
}

for (const module of ['cjs', 'esm']) {
  test(`Node's tour comes under each rule, as ${module}`, async () => {
    assert.deepEqual(await rulesOf({ ...tourOf('node22'), module }), {
      lines: { script: 1, tick: 2, microtask: 2, immediate: 3, timer: 3, 'its microtask': 4 },
      sequence: [1, 2, 3, 5, 3, 4, 5],
    });
  });
}

test("the browser's tour comes under each rule", async () => {
  const { lines, sequence } = await rulesOf(tourOf('browser'));
  assert.deepEqual(lines, { script: 1, microtask: 2, frame: 3, timer: 3, 'its microtask': 4 });
  assert.deepEqual([sequence.at(0), sequence.at(-1)], [1, 5]);
});

test('scheduling a callback comes under the rule of the code that does it', async () => {
  const source = 'process.nextTick(() => {});\nsetTimeout(() => {});';
  const { sequence } = await rulesOf({ files: { 'main.js': source }, entry: 'main.js' });
  assert.deepEqual(sequence.slice(0, 3), [1, 2, 3]);
});

test('a listener on `process` does not count as the script', async () => {
  const source = `process.on('exit', () => console.log('exit'));
    process.on('unhandledRejection', (reason) => console.log(reason));
    Promise.reject('from the script');
    setImmediate(() => Promise.reject('from a callback'));`;
  const { lines } = await rulesOf({ files: { 'main.js': source }, entry: 'main.js' });
  assert.deepEqual(lines, { 'from the script': 2, 'from a callback': 4, exit: 5 });
});
