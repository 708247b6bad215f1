import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { eventually, linkTo, useSite } from './visitor.js';

const visit = useSite();

const MINE = "console.log('mine');";
const THEIRS = "console.log('theirs');";
const theirLink = await linkTo(THEIRS);

const follow = ({ page }, fragment) => page.goto(new URL(fragment, page.url()).href);

test('the text survives a reload', async (context) => {
  const visitor = await visit(context);
  await visitor.code.fill(MINE);
  await visitor.page.reload();
  await visitor.seesSource(MINE);
});

test('opening and editing a link never overwrites a draft', async (context) => {
  const visitor = await visit(context);
  await visitor.paste(MINE);
  await follow(visitor, theirLink);
  await visitor.seesSource(THEIRS);
  await visitor.paste("console.log('edited');");
  await visitor.page.reload();
  await visitor.seesSource("console.log('edited');");
  await visitor.choose('Scenario', `Draft: ${MINE}`);
  await visitor.seesSource(MINE);
});

test('back and forward move between scenarios and drafts', async (context) => {
  const visitor = await visit(context);
  const { page } = visitor;
  await visitor.ready();
  const opening = await visitor.source();
  await visitor.paste(MINE);
  await visitor.choose('Scenario', 'Modules in a cycle');
  await visitor.button('reporter.js').waitFor();
  await visitor.press('ES module');
  await page.waitForURL('**/#scenario=module-cycles&module=esm');
  await visitor.endsWith(['main says ready', 'reporter sees ready']);

  await page.goBack();
  await visitor.seesSource(MINE);
  await page.goBack();
  await visitor.seesSource(opening);
  await page.goForward();
  await page.goForward();
  await visitor.endsWith(['main says ready', 'reporter sees ready']);
});

test('a broken link says what is wrong and leaves the draft showing', async (context) => {
  const visitor = await visit(context);
  await visitor.paste(MINE);
  for (const [fragment, message] of [
    [theirLink.slice(0, -12), /cut off/],
    ['#v99=abc', /newer/],
    ['#scenario=nothing-here', /no scenario called/],
  ]) {
    await follow(visitor, fragment);
    await visitor.page.getByRole('alert').filter({ hasText: message }).waitFor();
    await visitor.seesSource(MINE);
  }
});

test('Share copies a link that opens at the same step in a fresh profile', async (context) => {
  const visitor = await visit(context, { permissions: ['clipboard-read', 'clipboard-write'] });
  await visitor.paste("setImmediate(() => console.log('shared'));");
  const step = await visitor.seek('[data-at="check"]');
  const sentence = await visitor.page.locator('.narration').innerText();
  await visitor.press('Share');
  await visitor.sees('Link copied');
  const link = await visitor.page.evaluate(() => navigator.clipboard.readText());
  await visitor.page.frameLocator('iframe').getByText(`Step ${step} of`).waitFor();

  const friend = await visit(context, { fragment: new URL(link).hash });
  await friend.isAt(step);
  assert.equal(await friend.page.locator('.narration').innerText(), sentence);
});

test('a downloaded program opens again, and so does a dropped script', async (context) => {
  const visitor = await visit(context);
  const { page } = visitor;
  await visitor.paste(MINE);
  const [download] = await Promise.all([page.waitForEvent('download'), visitor.press('Download')]);
  const buffer = await readFile(await download.path());

  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(['\uFEFFconsole.log(typeof require);\r\n'], 'my café.mjs'));
    return transfer;
  });
  await page.dispatchEvent('body', 'drop', { dataTransfer });
  await visitor.button('my café.mjs').waitFor();
  await visitor.endsWith(['undefined']);

  const chooser = page.locator('input[type="file"]');
  await chooser.setInputFiles({ name: 'scenario.json', mimeType: 'application/json', buffer: buffer.subarray(0, 40) });
  await visitor.sees('cut off');
  await chooser.setInputFiles({ name: 'scenario.json', mimeType: 'application/json', buffer });
  await visitor.seesSource(MINE);
});

test('a deleted draft can be brought back', async (context) => {
  const visitor = await visit(context);
  await visitor.paste(MINE);
  await visitor.press('Delete this draft');
  await eventually(async () => assert.match(await visitor.source(), /process\.nextTick/));
  await visitor.press('Undo');
  await visitor.seesSource(MINE);
});

test('with storage blocked the page works and says that nothing is saved', async (context) => {
  const block = () =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('blocked', 'SecurityError');
      },
    });
  const visitor = await visit(context, { prepare: (page) => page.addInitScript(block) });
  await visitor.paste(MINE);
  await visitor.sees('not being saved');
  await visitor.endsWith(['mine']);
});
