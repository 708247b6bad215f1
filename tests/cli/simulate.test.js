import assert from 'node:assert/strict';
import { test } from 'node:test';
import { simulate } from 'loopline';
import { PUZZLE } from './workspace.js';

test('it runs source text as either module kind', async () => {
  const runs = await Promise.all([simulate(PUZZLE), simulate(PUZZLE, { module: 'esm' })]);
  assert.deepEqual(
    runs.map(({ stdout, exitCode }) => [stdout, exitCode]),
    [
      ['tick\npromise\n', 0],
      ['promise\ntick\n', 0],
    ],
  );
});

test("a run's steps stay readable after later runs", async () => {
  const program = { files: { 'a.js': "require('./b.js');", 'b.js': PUZZLE }, entry: 'a.js' };
  const run = await simulate(program);
  const step = await run.step(run.output[0].step);
  assert.deepEqual([step.kind, step.lane, step.span.file], ['output', 'nextTick', 'b.js']);
  assert.match(step.headline, /tick/);

  program.files['b.js'] = '';
  await simulate(program);
  assert.deepEqual(await run.step(step.step), step);
  await assert.rejects(run.step(run.steps), RangeError);
});

test('a run that Loopline stops has no exit code, and says why', async () => {
  const { exitCode, ending } = await simulate('setInterval(() => {}, 1);', { budget: 0.002 });
  assert.deepEqual([exitCode, ending.kind], [null, 'alive']);
});

test('a program that is not valid is refused by name', async () => {
  await assert.rejects(simulate(PUZZLE, { runtime: 'deno' }), /"runtime" must be one of/);
  await assert.rejects(simulate({ files: {}, entry: 'a.js' }), /"a.js" is not one of its files/);
  await assert.rejects(simulate(PUZZLE, { budget: -1 }), RangeError);
});
