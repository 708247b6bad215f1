import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertAccessible } from '../../app/axe.js';
import { eventually, linkTo, useSite } from '../../app/visitor.js';

const visit = useSite();

const outputOf = ({ page }, side) => page.getByRole('group', { name: `Output: ${side}` });
const shows = (lines, expected) =>
  eventually(async () => assert.deepEqual(await lines.locator('samp').allTextContents(), expected));
const running = ({ page }) => page.locator('.side [data-at="stack"] .chip-label');

test('CommonJS and an ES module step together, and their first difference is explained', async (context) => {
  const visitor = await visit(context, { fragment: '#scenario=classic-puzzle' });
  const { page } = visitor;
  await visitor.ready();
  await visitor.press('Compare');
  await shows(outputOf(visitor, 'CommonJS').locator('.differs'), ['tick', 'promise']);
  await shows(outputOf(visitor, 'ES module').locator('.differs'), ['promise', 'tick']);
  await page.locator('.divergence').getByText('Node empties the nextTick queue before').waitFor();
  await page.locator('.divergence').getByText('An ES module’s body runs inside a microtask').waitFor();
  assert.equal(new URL(page.url()).hash, '#scenario=classic-puzzle&compare=esm');

  await page.getByRole('button', { name: 'Where the runs part' }).click();
  await eventually(async () =>
    assert.deepEqual(await running(visitor).allTextContents(), ["log('tick')", "log('promise')"]),
  );
  await visitor.press('Next step');
  await shows(page.locator('.row.fresh'), ['tick', 'promise']);

  await assertAccessible(visitor);

  await visitor.choose('Speed', '8×');
  await visitor.press('Play');
  await visitor.isAt(await visitor.stepCount());
  await shows(page.locator('.row.ahead'), []);
  await visitor.press('Compare');
  await visitor.endsWith(['start', 'end', 'tick', 'promise', 'timeout']);
});

test('a linked comparison rewrites the other side, can undo that, and follows edits and runtimes', async (context) => {
  const source =
    "const { stat } = require('fs');\nprocess.nextTick(() => console.log('tick'));\nqueueMicrotask(() => console.log('job'));";
  const visitor = await visit(context, { fragment: await linkTo(source, {}, { compare: { module: 'esm' } }) });
  await shows(outputOf(visitor, 'ES module'), ['job', 'tick']);
  await visitor.page.locator('.divergence').getByText("log('tick') runs before log('job')").waitFor();
  await visitor.sees('Rewritten as an ES module.');
  await visitor.press('Undo');
  await outputOf(visitor, 'ES module').getByText('require is not defined').waitFor();

  await visitor.code.fill(
    "setImmediate(() => process.nextTick(console.log, 'tick'));\nsetImmediate(console.log, 'second');",
  );
  await visitor.sees('Both print the same output.');
  await visitor.choose('Module system of the other side', 'CommonJS');
  await visitor.choose('Runtime of the other side', 'Node 10');
  await shows(outputOf(visitor, 'Node 22'), ['tick', 'second']);
  await shows(outputOf(visitor, 'Node 10'), ['second', 'tick']);
  await visitor.sees('Node 10 runs a whole batch');
});

test('an embed compares Node with the browser, and calls a race’s difference luck', async (context) => {
  const source = "setTimeout(() => console.log('timer'));\nqueueMicrotask(() => console.log(typeof window));";
  const visitor = await visit(context, { fragment: `embed.html?compare=browser${await linkTo(source)}` });
  await shows(outputOf(visitor, 'Node 22').locator('.differs'), ['undefined']);
  await shows(outputOf(visitor, 'Browser').locator('.differs'), ['object']);
  await visitor.sees('prints something else');

  const race = "setTimeout(() => console.log('timeout'));\nsetImmediate(() => console.log('immediate'));";
  const link = await linkTo(race, { choices: 't1.1.0-1.1.0' }, { compare: { runtime: 'node24' } });
  await visitor.page.goto(new URL(`embed.html${link}`, visitor.page.url()).href);
  await visitor.sees('This difference is luck');
});
