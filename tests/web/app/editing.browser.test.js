import assert from 'node:assert/strict';
import { test } from 'node:test';
import { eventually, useSite } from './visitor.js';

const visit = useSite();

test('the text box works when the editor cannot be downloaded', async (context) => {
  const visitor = await visit(context, { prepare: (page) => page.route('**/editor-*.js', (route) => route.abort()) });
  await visitor.paste("console.log('plain');");
  await visitor.endsWith(['plain']);
});

test('typing in the editor reruns the program', async (context) => {
  const visitor = await visit(context);
  await visitor.page.locator('.cm-editor').waitFor();
  await visitor.paste("console.log('one');\n");
  await visitor.endsWith(['one']);
  await visitor.code.press('ControlOrMeta+End');
  await visitor.code.pressSequentially('console.log(1 + 1);');
  await eventually(async () => assert.deepEqual(await visitor.lines(), ['one', '2']));
});

test('a syntax error is underlined where it is, and the last good run stays, marked as stale', async (context) => {
  const visitor = await visit(context);
  await visitor.paste("console.log('good');");
  await visitor.endsWith(['good']);
  await visitor.paste("console.log('good');\nconst a = ;");
  await visitor.sees("line 2, column 11: Unexpected token ';'");
  await visitor.sees('Stale');
  assert.equal(await visitor.page.locator('.error-line .error-code').textContent(), ';');
  assert.deepEqual(await visitor.lines(), ['good']);

  await visitor.paste("console.log('mended');");
  await visitor.endsWith(['mended']);
  assert.equal(await visitor.page.getByText('Stale').count(), 0);
});

async function assertRecovers(visitor) {
  // Unlike `fill`, this selection is the editor's own, and lasts through the redrawing that progress causes.
  await visitor.code.press('ControlOrMeta+A');
  await visitor.page.keyboard.insertText("console.log('next');");
  await visitor.ready();
  await visitor.endsWith(['next']);
}

test('an unsupported API, a spinning loop and endless ticks are named, and the steps so far can be seen', async (context) => {
  const visitor = await visit(context);
  for (const [source, explanation] of [
    ["require('node:inspector').open();", /inspector/],
    ['while (true) {}', /loop.*never|never.*loop/i],
    ['(function again() { process.nextTick(again); })();', /starv/i],
  ]) {
    await visitor.code.fill(`console.log('before');\n${source}`);
    await visitor.page.locator('.notice', { hasText: explanation }).waitFor();
    await visitor.endsWith(['before']);
    await assertRecovers(visitor);
  }
});

test('an endless interval can be stopped, is named, and can be kept going', async (context) => {
  const visitor = await visit(context);
  await visitor.code.fill("console.log('before');\nsetInterval(() => {}, 1000);");
  await visitor.sees('Still running');
  // On a fast machine the budget may run out first, with the same result.
  await visitor.page.getByRole('button', { name: 'Stop' }).evaluateAll((buttons) => buttons[0]?.click());
  await visitor.sees('kept alive by a timer');
  await visitor.endsWith(['before']);
  await visitor.press('Keep going');
  await visitor.sees('Still running');
  await assertRecovers(visitor);
});

test('the module switch rewrites pasted code, visibly and undoably', async (context) => {
  const visitor = await visit(context);
  const commonJs = "const { sep } = require('node:path');\nconsole.log(sep, typeof this);";
  await visitor.paste(commonJs);
  await visitor.press('ES module');
  await visitor.sees('Rewritten as an ES module');
  await visitor.seesSource("import { sep } from 'node:path';\nconsole.log(sep, typeof this);");
  await visitor.endsWith(['/ undefined']);
  await visitor.press('Undo');
  await visitor.seesSource(commonJs);
  await visitor.endsWith(['/ object']);
});

test('code for the other module system gets a one-click way to run', async (context) => {
  const visitor = await visit(context);
  await visitor.ready();
  await visitor.press('ES module');
  await visitor.paste("console.log(require('node:path').sep);");
  await visitor.press('Run as CommonJS');
  await visitor.endsWith(['/']);
  await visitor.paste("import path from 'node:path';\nconsole.log(path.delimiter);");
  await visitor.press('Rewrite as CommonJS');
  await visitor.endsWith([':']);
});

test('curly quotes, Markdown fences, non-breaking spaces and types each have a one-click fix', async (context) => {
  const visitor = await visit(context);
  for (const [source, fix] of [
    ['console.log(‘a’, 1);\n', 'Straighten the curly quotes'],
    ["```js\nconsole.log('a', 1);\n```", 'Remove the Markdown fences'],
    ["console.log('a',\u00a01);\n", 'Replace the non-breaking spaces'],
    ["console.log<string>('a', 1!);\n", 'Remove the types'],
  ]) {
    await visitor.code.fill(source);
    await visitor.press(fix);
    await visitor.seesSource("console.log('a', 1);\n");
    await visitor.endsWith(['a 1']);
  }
});

test('files can be added, renamed, removed and brought back', async (context) => {
  const visitor = await visit(context);
  await visitor.paste("console.log(require('./answer.js'));");
  await visitor.press('Add a file');
  await visitor.seesSource('');
  await visitor.paste('module.exports = 42;');
  await visitor.press('Rename module.js');
  await visitor.page.keyboard.type('answer.js\n');
  await visitor.endsWith(['42']);
  await visitor.press('answer.js');
  await visitor.press('Remove answer.js');
  await visitor.sees('Cannot find module');
  await visitor.press('Undo');
  await visitor.endsWith(['42']);
});

test('markup in code and output stays text', async (context) => {
  const visitor = await visit(context);
  const markup = '</script><img src=x onerror=alert(1)>';
  await visitor.paste(`setTimeout(() => console.log('${markup}'));`);
  await visitor.endsWith([markup]);
  assert.equal(await visitor.page.locator('img[src="x"]').count(), 0);
});

test('a failed download of the engine is reported and can be retried', async (context) => {
  const prepare = (page) => page.context().route('**/*.wasm', (route) => route.abort());
  const visitor = await visit(context, { prepare, serviceWorkers: 'block' });
  await visitor.sees('could not be downloaded');
  await visitor.page.context().unroute('**/*.wasm');
  await visitor.press('Retry');
  await visitor.endsWith(['start', 'end', 'tick', 'promise', 'timeout']);
});
