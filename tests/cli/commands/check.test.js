import assert from 'node:assert/strict';
import { test } from 'node:test';
import { root, sourceFiles } from '../../../tools/setup/machine.js';
import { assertRefused, PUZZLE, workspace } from '../workspace.js';

const example = (source, output, info = 'js') => `\`\`\`${info}\n${source}\n\`\`\`\n\n\`\`\`text\n${output}\n\`\`\`\n`;
const check = (t, markdown) => workspace(t, { 'a.md': markdown }).loopline(['check', 'a.md']);

test('a right tutorial passes, under the settings of each block', async (t) => {
  const markdown = example(PUZZLE, 'tick  \npromise\n') + example(PUZZLE, 'promise\ntick', 'js module=esm');
  assert.deepEqual(await check(t, `\uFEFF${markdown.replaceAll('\n', '\r\n')}`), {
    stdout: '2 passed, 0 failed\n',
    stderr: '',
    exit: 0,
  });
});

test('a wrong tutorial fails with the file, the line and the difference', async (t) => {
  const { stdout, exit } = await check(
    t,
    example(PUZZLE, 'promise\ntick') + example(PUZZLE, 'tick') + example(PUZZLE, 'tick\npromise\nend'),
  );
  assert.deepEqual(stdout.match(/^\S.*/gm), [
    'a.md:7: the text says "promise", but the program prints "tick"',
    'a.md:16: the text says nothing more, but the program prints "promise"',
    'a.md:26: the text says "end", but the program prints nothing more',
    '0 passed, 3 failed',
  ]);
  assert.equal(exit, 1);
});

test('what goes to stderr may be stated or left out', async (t) => {
  const source = "console.log('a');\nconsole.error('b');\nconsole.log('c');\nthrow new Error('boom');";
  const { stdout } = await check(
    t,
    example(source, 'a\nc') + example(source, 'a\nb\nc\nError: boom') + example(source, 'a\nc\nb'),
  );
  assert.match(stdout, /^a\.md:\d+: the text says "b"[^]*\n2 passed, 1 failed\n$/);
});

test('an example that cannot be simulated is not passed', async (t) => {
  const result = await check(t, example("require('node:dgram').createSocket('udp4');", ''));
  assertRefused(result, /Not every example could be run/);
  assert.match(result.stdout, /^a\.md:1: not checked\. .*dgram/);
});

test("the manual's own examples are right", async (t) => {
  const { stdout } = await workspace(t).loopline(['check', ...sourceFiles(['docs'], /\.md$/)], { cwd: root });
  assert.match(stdout, /^[1-9]\d* passed, 0 failed\n$/);
});
