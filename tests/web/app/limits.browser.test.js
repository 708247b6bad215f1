// The page at the engine's limits, and after its worker has died.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useSite } from './visitor.js';

const visit = useSite();

const keeping = (megabytes) =>
  `const kept = [];\nfor (let i = 0; i < ${megabytes}; i++) kept.push(new Uint8Array(2 ** 20));\nconsole.log('done');`;
const nesting = (depth) => `const a = ${'['.repeat(depth)}${']'.repeat(depth)};\nconsole.log('done');`;
const recursing = (depth) => `const down = (n) => n && down(n - 1);\ndown(${depth});\nconsole.log('done');`;
const awaiting = (count) => `(async () => {\nfor (let i = 0; i < ${count}; i++) await i;\nconsole.log('done');\n})();`;

test('each limit is named when it is passed, and a program just below it then runs', async (context) => {
  const visitor = await visit(context);
  for (const [above, message, below] of [
    [keeping(290), /more than 256 MB/, keeping(250)],
    [nesting(1010), /1,?000/, nesting(990)],
    [recursing(20000), /Maximum call stack size exceeded/, recursing(9000)],
    [awaiting(260_000), /1,000,000 steps/, awaiting(150_000)],
    ["for (;;) console.log('x'.repeat(99999));", /more than 32 MB/, "console.log('done');"],
  ]) {
    await visitor.paste(above);
    await visitor.press('Last step');
    await visitor.page.locator('.notice, [role="log"]').getByText(message).first().waitFor();
    await visitor.paste(below);
    await visitor.endsWith(['done']);
    assert.equal(await visitor.page.locator('.notice').count(), 0);
  }
});

test('when the worker dies the page says so, keeps the code, and runs it in a new one', async (context) => {
  const source = "setImmediate(() => console.log('again'));";
  const visitor = await visit(context);
  await visitor.ready();
  await visitor.page.workers()[0].evaluate(() => {
    addEventListener('message', () => reportError(new Error('out of order')));
    self.postMessage = () => {};
  });
  await visitor.code.fill(source);
  await visitor.sees(/stopped unexpectedly.*out of order/);
  await visitor.seesSource(source);
  await visitor.press('Retry');
  await visitor.endsWith(['again']);
});
