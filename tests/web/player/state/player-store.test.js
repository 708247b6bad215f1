import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { textOf } from '../../../../web/engine/result.ts';
import { PlayerStore } from '../../../../web/player/state/player-store.ts';
import { counting } from '../../../limits/programs.js';
import { connect } from '../../engine/local-worker.js';
import { inputOf, PUZZLE, simulator } from '../../engine/programs.js';

/** Each leaves its run in another state. */
const EDITS = [
  PUZZLE,
  'setTimeout(() => {',
  'const a = { b: [] };\na.b.push(a);\nsetImmediate(() => console.log(a));',
  "require('fs').readFile(__filename, () => process.exit(3));\nsetInterval(() => {}, 5);",
  "import('./missing.js').catch(() => { throw new Error('lost'); });",
  'async function* two() { yield 1; await new Promise(() => {}); }\n(async () => { for await (const a of two()); })();',
  "setTimeout(() => require('dgram'));\nsetTimeout(() => {}, 9);",
  "require('http').createServer(() => {}).listen(3000);",
  'process.nextTick(() => {});\nwhile (true) {}',
];

async function openPlayer(input) {
  const { engine, workers } = connect();
  const store = new PlayerStore(engine, () => {});
  store.load(input);
  await store.settled();
  return { store, workers };
}

test('a costly run has no variables, not an empty list of them, until its rerun has answered', async (t) => {
  t.mock.timers.enable({ apis: ['setTimeout'] });
  const { store } = await openPlayer(inputOf(counting(100_000)));
  await store.goTo(store.state.recording.result.output[0].step);
  assert.equal(store.state.variables, undefined);

  t.mock.timers.runAll();
  while (!store.state.variables) await nextTurn();
  assert.deepEqual(
    store.state.variables.map(({ name }) => name),
    ['x'],
  );
});

test('pasted text with a BOM, CRLF or a shebang runs like clean text', async () => {
  for (const source of [`\uFEFF${PUZZLE}`, `#!/usr/bin/env node\n${PUZZLE}`.replaceAll('\n', '\r\n')]) {
    const { store } = await openPlayer(inputOf(source));
    assert.equal(textOf(store.state.recording.result, 'stdout'), 'start\nend\ntick\npromise\ntimeout\n');
  }
});

test("the engine's memory is flat over 1,000 edits", async () => {
  const { store } = await openPlayer(inputOf(''));
  const edit = async (from, to) => {
    for (let count = from; count < to; count++) {
      store.dispatch({ type: 'edit', source: `${EDITS[count % EDITS.length]}\n// ${count}` });
      await store.settled();
    }
    store.dispatch({ type: 'edit', source: '' });
    await store.settled();
    await nextTurn();
    assert.equal(store.state.failure, undefined);
    return simulator.memoryUse.now;
  };
  // By then the libraries are loaded, and the cache of compiled code is full.
  const early = await edit(0, 20 * EDITS.length);
  const late = await edit(20 * EDITS.length, 1000);
  assert.ok(late - early < 50_000, `${early} bytes became ${late}`);
});

for (const [limit, below, above] of [
  ['1 MB', { 'main.js': `//${'é'.repeat(499_999)}` }, { 'main.js': `//${'é'.repeat(500_000)}` }],
  ['50 files', filesNumbering(50), filesNumbering(51)],
]) {
  test(`a program of ${limit} runs, and a larger one is refused before the engine starts`, async () => {
    const within = await openPlayer({ entry: 'main.js', files: below });
    assert.equal(within.store.state.recording.result.exitCode, 0);

    const { store, workers } = await openPlayer({ entry: 'main.js', files: above });
    assert.equal(store.state.failure.kind, 'oversized');
    assert.deepEqual([store.state.program.files, workers], [above, []]);
  });
}

function filesNumbering(count) {
  return Object.fromEntries(Array.from({ length: count }, (_, index) => [index ? `${index}.js` : 'main.js', '']));
}
