// Each stated limit from both sides, and floods, through a command that has a cap on its memory and its time.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { runProcess } from '../../tools/corpus/cases.js';
import { assertRefused, CLI, workspace } from './workspace.js';

/** 768 MB for the engine, in pages of 64 kB, and 256 MB for the rest. */
const MEMORY_CAP = ['--wasm-max-mem-pages=12288', '--max-old-space-size=256'];

function runCapped(t, source, ...options) {
  const { folder } = workspace(t, { 'a.js': source });
  return runProcess(process.execPath, [...MEMORY_CAP, CLI, 'run', 'a.js', ...options], { cwd: folder });
}

const keeping = (megabytes) =>
  `const kept = [];\nfor (let i = 0; i < ${megabytes}; i++) kept.push(new Uint8Array(2 ** 20));\nconsole.log('done');`;
const printing = (megabytes) =>
  `const line = 'x'.repeat(2 ** 20 - 1);\nfor (let i = 0; i < ${megabytes}; i++) console.log(line);\nconsole.log('done');`;
const nesting = (depth) => `const a = ${'['.repeat(depth)}${']'.repeat(depth)};\nconsole.log('done');`;
const counting = (turns) =>
  `let x = 0;\nfor (let i = 0; i < ${turns}; i++) x = (x * 31 + i) % 1009;\nconsole.log('done');`;

for (const [limit, below, above, message, ...options] of [
  ['256 MB of memory', keeping(250), keeping(290), /256 MB/],
  ['32 MB of output', printing(31), printing(33), /32 MB/],
  ['1,000 levels of nesting', nesting(990), nesting(1010), /1,?000/],
  ['the budget of work', counting(1e6), counting(1e7), /still computing/, '--budget', '0.1'],
]) {
  test(`a program runs just below ${limit}, and is stopped by name above it`, async (t) => {
    const { stdout, stderr, exit } = await runCapped(t, below, ...options);
    assert.deepEqual([stdout.slice(-5), stderr, exit], ['done\n', '', 0]);
    assertRefused(await runCapped(t, above, ...options), message);
  });
}

test('calls go 9,000 deep, and 20,000 are a RangeError that can be caught', async (t) => {
  const source = `const down = (n) => (n === 0 ? 0 : 1 + down(n - 1));
    console.log(down(9000));
    try { down(20000); } catch (error) { console.log(String(error)); }`;
  assert.equal((await runCapped(t, source)).stdout, '9000\nRangeError: Maximum call stack size exceeded\n');
});

for (const [what, source, message, budget = '10'] of [
  ['timers', 'for (;;) setTimeout(() => {}, 1000);', /256 MB/],
  ['promises', 'for (const kept = []; ; ) kept.push(Promise.resolve().then(() => {}));', /256 MB/],
  ['file requests', "for (const fs = require('fs'); ; ) fs.stat('.', () => {});", /256 MB/],
  ['ticks', '(function two() { process.nextTick(two); process.nextTick(two); })();', /starved by ticks/, '0.2'],
  ['short lines', "for (;;) console.log('line');", /still computing/, '0.2'],
]) {
  test(`a flood of ${what} is stopped by name`, async (t) => {
    assertRefused(await runCapped(t, source, '--budget', budget), message);
  });
}

test('a key that would take hours to derive is refused at once', async (t) => {
  const source = "require('crypto').pbkdf2Sync('a', 'b', 2e9, 64, 'sha512');";
  assertRefused(await runCapped(t, source), /budget/);
});
