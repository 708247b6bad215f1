// Each stated limit from both sides, and floods, through a command that has a cap on its memory and its time.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { test } from 'node:test';
import { runProcess } from '../../tools/corpus/cases.js';
import { counting, FLOODS, keeping, memoryCap, nesting, printing, recording } from '../limits/programs.js';
import { assertRefused, CLI, workspace } from './workspace.js';

const MEMORY_CAP = memoryCap(768);

function runCapped(t, source, ...options) {
  const { folder } = workspace(t, { 'a.js': source });
  return runProcess(process.execPath, [...MEMORY_CAP, CLI, 'run', 'a.js', ...options], { cwd: folder });
}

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

test('a trace is whole just below 1,000,000 steps, and above it says that it is not, with all the output', async (t) => {
  const headOf = async (steps) => {
    const { folder } = workspace(t, { 'a.js': recording(steps) });
    const child = spawn(process.execPath, [...MEMORY_CAP, CLI, 'trace', 'a.js', '--json'], {
      cwd: folder,
      signal: t.signal,
    });
    // Narrating a million steps is slow, and the first line has the answer.
    const [line] = await once(createInterface(child.stdout), 'line');
    child.stdout.destroy();
    await once(child, 'exit');
    const { truncated, output } = JSON.parse(`${line}]}`);
    return [truncated, output[0].text];
  };
  assert.deepEqual(await headOf(990_000), [false, 'done\n']);
  assert.deepEqual(await headOf(1_010_000), [true, 'done\n']);
});

test('calls go 9,000 deep, and 20,000 are a RangeError that can be caught', async (t) => {
  const source = `const down = (n) => (n === 0 ? 0 : 1 + down(n - 1));
    console.log(down(9000));
    try { down(20000); } catch (error) { console.log(String(error)); }`;
  assert.equal((await runCapped(t, source)).stdout, '9000\nRangeError: Maximum call stack size exceeded\n');
});

for (const [what, source, message, budget = '10'] of [
  ['timers', FLOODS.timers, /256 MB/],
  ['promises', FLOODS.promises, /256 MB/],
  ['workers', FLOODS.workers, /too many workers/],
  ['file requests', "for (const fs = require('fs'); ; ) fs.stat('.', () => {});", /256 MB/],
  ['ticks', '(function two() { process.nextTick(two); process.nextTick(two); })();', /starved by ticks/, '0.2'],
  ['short lines', "for (;;) console.log('line');", /still computing/, '0.2'],
]) {
  test(`a flood of ${what} is stopped by name`, async (t) => {
    assertRefused(await runCapped(t, source, '--budget', budget), message);
  });
}

for (const [what, source] of Object.entries({
  sort: 'new Float64Array(2e6).sort();',
  repeat: "for (;;) 'a'.repeat(1e7);",
  BigInt: 'for (let x = 3n; ; ) x *= x;',
  pbkdf2: "require('crypto').pbkdf2Sync('a', 'b', 2e9, 64, 'sha512');",
})) {
  test(`work inside ${what} counts towards the budget`, async (t) => {
    assertRefused(await runCapped(t, source, '--budget', '0.05'), /budget/);
  });
}
