import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertRefused, PUZZLE, workspace } from '../workspace.js';

const RACE = "setTimeout(() => console.log('timeout'));\nsetImmediate(() => console.log('immediate'));\n";

test('outcomes lists a race as JSON, and run replays each outcome', async (t) => {
  const { loopline } = workspace(t, { 'race.js': RACE });
  const { verdict, complete, outcomes } = JSON.parse((await loopline(['outcomes', 'race.js', '--json'])).stdout);
  assert.deepEqual([verdict, complete], ['race', true]);
  assert.deepEqual(outcomes.map(({ stdout }) => stdout).sort(), ['immediate\ntimeout\n', 'timeout\nimmediate\n']);
  for (const { stdout, exit, choices } of outcomes) {
    assert.deepEqual(await loopline(['run', 'race.js', '--choices', choices]), { stdout, exit, stderr: '' });
  }
});

test('outcomes says in words what is guaranteed', async (t) => {
  const { stdout } = await workspace(t, { 'main.js': PUZZLE }).loopline(['outcomes', 'main.js']);
  assert.match(stdout, /^Guaranteed\..*\n\nOutcome 1 \(exit 0\), the usual run:\n {2}tick\n {2}promise\n$/);
});

test('a bad jitter, bad choices and an API that is not simulated are refused', async (t) => {
  const { loopline } = workspace(t, { 'race.js': RACE, 'tls.js': "require('tls');" });
  assertRefused(await loopline(['outcomes', 'race.js', '--jitter', 'much']), /--jitter/);
  assertRefused(await loopline(['run', 'race.js', '--choices', 'any']), /choices any/);
  assertRefused(await loopline(['run', 'race.js', '--choices', 't9.9.9-0.0.0']), /do not fit/);
  assertRefused(await loopline(['outcomes', 'tls.js']), /tls/);
});

test('why takes lines by number or by text, and names the rule and the chain', async (t) => {
  const { loopline } = workspace(t, { 'main.js': PUZZLE, 'race.js': RACE });
  const { stdout } = await loopline(['why', 'main.js', '1', '2']);
  assert.match(stdout, /empties the nextTick queue before/);
  assert.match(stdout, /main\.js\n {2}→ log\('tick'\), through nextTick, by process\.nextTick on line 2/);
  assert.equal((await loopline(['why', 'main.js', 'promise', 'tick'])).stdout, stdout);
  assert.match((await loopline(['why', 'race.js', '1', '2'])).stdout, /It is a race/);
  assertRefused(await loopline(['why', 'main.js', '1', '3']), /No line of the output is "3"/);
});

test('check reports a tutorial that states one order for a race, unless it is marked as one', async (t) => {
  const tutorial = (words) => `\`\`\`js ${words}\n${RACE}\`\`\`\n\n\`\`\`output\ntimeout\nimmediate\n\`\`\`\n`;
  const { loopline } = workspace(t, { 'sure.md': tutorial(''), 'marked.md': tutorial('race') });
  const { stdout, exit } = await loopline(['check', 'sure.md']);
  assert.match(stdout, /^sure\.md:7: .* this is a race/);
  assert.equal(exit, 1);
  assert.equal((await loopline(['check', 'marked.md'])).exit, 0);
});
