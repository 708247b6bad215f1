import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { textOf } from '../../../web/engine/result.ts';
import { Simulator } from '../../../web/engine/simulator.ts';
import { framesOf, inputOf, PUZZLE, run, simulator } from './programs.js';

const budget = 500_000;
const built = (name) => readFile(new URL(`../../../build/engine/${name}`, import.meta.url));
const wasm = async () => WebAssembly.compile(await built('core.wasm'));
const download = async (name) => String(await built(`resources/${name}`));
const TIMER = 'setTimeout(function never() {}, 1);\n';

for (const trace of [true, false]) {
  const endingOf = async (source) => (await run(TIMER + source, { budget, trace })).result.ending;
  const summary = ({ kind, by, neverRan }) => [kind, by, neverRan.map(({ label }) => label)];

  test(`a run that cannot end says why and what never ran, ${trace ? 'with' : 'without'} a trace`, async () => {
    assert.deepEqual(summary(await endingOf('while (true) {}')), ['spinning', undefined, ['never']]);
    assert.deepEqual(summary(await endingOf('for (let i = 0; ; i++) Math.sqrt(i);')), [
      'computing',
      undefined,
      ['never'],
    ]);
    assert.deepEqual(summary(await endingOf('(function f() { process.nextTick(f); })();')), [
      'starved',
      'nextTick',
      ['never'],
    ]);
    assert.deepEqual(summary(await endingOf('(async () => { for (;;) await 1; })();')), [
      'starved',
      'microtasks',
      ['never'],
    ]);
    assert.deepEqual(await endingOf('setInterval(() => {}, 10);'), { kind: 'alive', idle: false, alive: { timer: 1 } });
  });
}

test('a syntax error has its file, line and column, and exit code 1', async () => {
  const { ending, exitCode } = (await run('let a;\r\nlet é = );')).result;
  assert.deepEqual(
    [ending.kind, ending.span.file, ending.span.line, ending.span.column],
    ['syntaxError', 'main.js', 2, 9],
  );
  assert.equal(exitCode, 1);
});

test('an unsupported API is named with its line, and cannot be caught', async () => {
  const { result } = await run(
    `console.log('before');\ntry { require('node:inspector'); } finally { console.log('after'); }`,
  );
  assert.deepEqual([result.ending.kind, result.ending.span.line], ['unsupported', 2]);
  assert.match(result.ending.name, /inspector/);
  assert.equal(textOf(result, 'stdout'), 'before\n');
});

test('a flood of output stops at the limit', async () => {
  const { ending } = (await run(`const line = 'x'.repeat(1e6);\nfor (;;) console.log(line);`, { trace: false })).result;
  assert.deepEqual([ending.kind, ending.name], ['limit', 'output']);
});

for (const [what, source] of Object.entries({
  'code that can pause': 'let sum = 0; for (let i = 0; i < 1e5; i++) sum += i; console.log(sum);',
  'code that cannot': `console.log(/(a+)+b/.test('a'.repeat(16)));`,
})) {
  test(`a larger budget takes ${what} to the same end`, async () => {
    const simulation = await run(source, { budget: 50_000 });
    assert.equal(simulation.result.resumable, true);
    assert.deepEqual((await simulation.run({ budget: 1e9 })).output, (await run(source)).result.output);
  });
}

test('libraries that have to be downloaded give the same steps, and each output once', async () => {
  const source = `console.log('before');\nconsole.log({ a: [1] });`;
  const printed = [];
  const fetching = await Simulator.load({ wasm, resource: download });
  const simulation = fetching.start(inputOf(source), { onOutput: ({ text }) => printed.push(text) });
  await simulation.run();
  assert.deepEqual(printed, ['before\n', '{ a: [ 1 ] }\n']);
  assert.deepEqual(framesOf(simulation), framesOf(await run(source)));
});

test('the classic puzzle downloads no library, and a failed download is tried again', async () => {
  let isOnline = false;
  const resource = (name) => (isOnline ? download(name) : Promise.reject(new Error('offline')));
  const fetching = await Simulator.load({ wasm, resource });
  for (const module of ['cjs', 'esm'])
    assert.equal((await fetching.start(inputOf(PUZZLE, { module })).run()).exitCode, 0);

  await assert.rejects(fetching.start(inputOf('console.log({})')).run(), { kind: 'download' });
  isOnline = true;
  assert.equal(textOf(await fetching.start(inputOf('console.log({})')).run(), 'stdout'), '{}\n');
});

test('runs that are alive at once do not affect each other', async () => {
  const source = 'globalThis.seen = (globalThis.seen ?? 0) + 1; console.log(seen, Math.random());';
  const runs = [simulator.start(inputOf(source)), simulator.start(inputOf(source))];
  const [first, second] = await Promise.all(runs.map((simulation) => simulation.run()));
  assert.match(textOf(first, 'stdout'), /^1 0\.\d+\n$/);
  assert.deepEqual(first, second);
});
