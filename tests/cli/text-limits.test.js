// Where String, RegExp, BigInt and Date stop instead of giving Node's answer.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertRefused, workspace } from './workspace.js';

const STOPS = [
  ['another locale', "(1).toLocaleString('de-DE')", /toLocaleString with the locale 'de-DE'/],
  ['another time zone', "new Date(0).toLocaleTimeString('en-US', { timeZone: 'Asia/Tokyo' })", /Asia\/Tokyo/],
  ['an unknown currency', "(1).toLocaleString('en', { style: 'currency', currency: 'CHF' })", /currency: 'CHF'/],
  ['a string past the memory limit', "'x'.repeat(2 ** 28)", /memory/],
  ['a replacement that grows without bound', "'a'.repeat(1e5).replaceAll('a', '$`')", /memory/],
  ['a power past the work budget', '7n ** 100_000_000n', /budget/],
];

for (const [what, code, message] of STOPS) {
  test(`${what} stops the run by name, and cannot be caught`, async (t) => {
    const program = `console.log('before'); try { ${code}; } catch {} console.log('after');`;
    const result = await workspace(t, { 'a.js': program }).loopline(['run', 'a.js']);
    assertRefused(result, message);
    assert.equal(result.stdout, 'before\n');
  });
}
