import assert from 'node:assert/strict';
import { test } from 'node:test';
import manifest from '../../package.json' with { type: 'json' };
import { assertRefused, workspace } from './workspace.js';

test('a mistake in usage is one line that names it', async (t) => {
  const { loopline } = workspace(t, { 'a.js': '' });
  const mistakes = [
    [[], /A command is missing/],
    [['toString'], /"toString" is not a command/],
    [['run'], /FILE is missing/],
    [['run', 'no\nsuch.js'], /There is no file no such\.js/],
    [['run', 'a.js', 'b.js'], /"b.js" is one argument too many/],
    [['run', 'a.js', '--fast'], /run has no option --fast/],
    [['run', 'a.js', '--runtime'], /--runtime needs a value/],
    [['run', '--runtime=deno', 'a.js'], /--runtime must be one of node22/],
    [['run', 'a.js', '--budget', 'lots'], /--budget must be a number/],
    [['serve', '--port', '70000'], /--port must be/],
    [['link', 'a.js', '--base', 'javascript:1'], /--base must be/],
  ];
  for (const [args, message] of mistakes) assertRefused(await loopline(args), message);
});

test('it describes itself', async (t) => {
  const { loopline } = workspace(t);
  assert.match((await loopline(['--help'])).stdout, /loopline run FILE .*\n(.*\n)* +loopline serve/);
  assert.match((await loopline(['trace', '--help'])).stdout, /--json/);
  assert.equal((await loopline(['--version'])).stdout, `${manifest.version}\n`);
});
