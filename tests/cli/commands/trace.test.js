import assert from 'node:assert/strict';
import { test } from 'node:test';
import { workspace } from '../workspace.js';

const FILES = { 'a.js': "setTimeout(() => console.log('late'));\nconsole.log('first');\n" };

test('it narrates each step with its line', async (t) => {
  const { stdout, exit } = await workspace(t, FILES).loopline(['trace', 'a.js']);
  assert.match(stdout, /a\.js:1 .*setTimeout[^]*a\.js:2 .*first[^]*timers[^]*a\.js:1 .*late/);
  assert.equal(exit, 0);
});

test('its JSON has a version, and each line of output names its step', async (t) => {
  const { version, output, steps } = JSON.parse(
    (await workspace(t, FILES).loopline(['trace', 'a.js', '--json'])).stdout,
  );
  assert.equal(version, 1);
  assert.deepEqual(
    output.map(({ text, step }) => [text, steps[step].kind, steps[step].phase]),
    [
      ['first\n', 'output', 'script'],
      ['late\n', 'output', 'timers'],
    ],
  );
});
