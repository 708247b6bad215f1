import assert from 'node:assert/strict';
import { test } from 'node:test';
import { workspace } from './workspace.js';

const CLEAN = `console.log('one');\n`;

const DAMAGED = [
  ['Markdown fences', '```js\n' + CLEAN + '```\n'],
  ['curly quotes', 'console.log(‘one’);'],
  ['zero-width character', `console.\u200blog('one');`],
  ['TypeScript annotations', `const one: string = 'one';`],
  ['TypeScript annotations', 'new Promise<string>((resolve) => resolve());'],
  ['not UTF-8', Buffer.from(`\ufeff${CLEAN}`, 'utf16le')],
];

for (const [cause, text] of DAMAGED) {
  test(`a file with ${cause} fails as in Node, and the cause is named`, async (t) => {
    const { exit, stderr } = await workspace(t, { 'a.js': text }).loopline(['run', 'a.js']);
    assert.match(stderr, /Error: /);
    assert.match(stderr, new RegExp(`^loopline: "?a\\.js.*${cause}`, 'm'));
    assert.equal(exit, 1);
  });
}

test('non-breaking spaces run, and an ordinary failure gets no extra line', async (t) => {
  const { loopline } = workspace(t, {
    'a.js': `const\u00a0one = { a: Error };\n${CLEAN}throw new Error('’'.replace(/[‘’]/, ''));`,
  });
  const { exit, stdout, stderr } = await loopline(['run', 'a.js']);
  assert.deepEqual([exit, stdout], [1, 'one\n']);
  assert.doesNotMatch(stderr, /loopline:/);
});

test('the wrong module system is named', async (t) => {
  const { loopline } = workspace(t, { 'import.js': `import 'node:fs';`, 'require.js': `require('node:fs');` });
  assert.match((await loopline(['run', 'import.js', '--module', 'cjs'])).stderr, /import statement outside a module/);
  assert.match((await loopline(['run', 'require.js', '--module', 'esm'])).stderr, /not defined in ES module scope/);
});
