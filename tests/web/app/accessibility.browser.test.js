import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PHONE, violationsEverywhere } from './axe.js';
import { useSite } from './visitor.js';

const visit = useSite();

const fragment = '#scenario=inside-io-callback';

/** Each view, reached from the one before. Those of Learn are in its own tests. */
const VIEWS = {
  async 'a first visit'({ page }) {
    await page.locator('.cm-editor').waitFor();
  },
  async 'the presenter view'(visitor) {
    await visitor.press('Presenter view');
  },
  async 'a selected chip'(visitor) {
    await visitor.press('Presenter view');
    await visitor.open(fragment);
    await visitor.sees('Thread pool');
    await visitor.press('Last step');
    await visitor.page.getByRole('button', { name: /^Why is line 3/ }).click();
    await visitor.page.locator('.chip[data-at="stack"]').first().click();
    await visitor.sees('Selected callback');
  },
  async 'the outcomes of a race'(visitor) {
    await visitor.open('#scenario=timeout-or-immediate');
    await visitor.page.getByRole('button', { name: /^A race/ }).click();
    await visitor.page.getByRole('group', { name: 'Possible outputs' }).waitFor();
  },
  async 'a comparison'(visitor) {
    await visitor.open('#scenario=classic-puzzle&compare=esm');
    await visitor.sees('The first difference');
  },
  async 'the browser’s page'(visitor) {
    await visitor.open('#scenario=real-click');
    await visitor.sees('The page, as last painted');
  },
  async 'the card that sends to a program'(visitor) {
    await visitor.open('#scenario=graceful-shutdown');
    await visitor.sees('Send to the program');
  },
  async 'child processes'(visitor) {
    await visitor.open('#scenario=cluster-processes');
    await visitor.sees('cluster.fork');
    await visitor.ready();
    await visitor.goTo(Math.round((await visitor.stepCount()) / 2));
  },
  async 'a syntax error'(visitor) {
    await visitor.paste('console.log(‘a’);');
  },
  async 'the Share dialog'(visitor) {
    await visitor.press('Share');
    await visitor.page.getByRole('dialog').waitFor();
  },
  async 'a puzzle'(visitor) {
    await visitor.page.keyboard.press('Escape');
    await visitor.open('#scenario=classic-puzzle&puzzle=1');
    await visitor.sees('In what order');
  },
  async 'a wrong answer'(visitor) {
    await visitor.press('Check');
    await visitor.ready();
  },
  async 'the three columns'(visitor) {
    await visitor.open('#practice/sort/scenario=classic-puzzle');
    await visitor.page.getByRole('radio').nth(1).check();
  },
  async 'the three columns, marked'(visitor) {
    for (const row of [1, 2, 3, 4])
      await visitor.page
        .getByRole('radio')
        .nth(3 * row)
        .check();
    await visitor.press('Check');
    await visitor.ready();
  },
  async 'a question during playback'(visitor) {
    await visitor.open('#practice/next/scenario=classic-puzzle');
    await visitor.press('Go to the question');
    await visitor.sees('Which of these');
  },
};

test('axe finds no violation, in either theme, at 1440 or 360 px', async (context) => {
  const visitor = await visit(context);
  for (const [name, reach] of Object.entries(VIEWS)) {
    await context.test(`in ${name}`, async () => {
      await reach(visitor);
      assert.deepEqual(await violationsEverywhere(visitor.page), []);
    });
  }
});

test('the presenter view has large type, follows a clicker, and shows all its columns', async (context) => {
  const visitor = await visit(context, { viewport: { width: 1920, height: 1080 } });
  await visitor.ready();
  const box = (selector) => visitor.page.locator(selector).first().boundingBox();
  const before = await box('.headline');
  await visitor.press('Presenter view');
  await visitor.page.keyboard.press('PageDown');
  await visitor.sees('Step 2 of');
  assert.ok((await box('.headline')).height > 1.9 * before.height);
  const [code, waiting, deck] = await Promise.all(['.code', '.column.waiting', '.deck'].map(box));
  assert.ok(waiting.x > code.x + code.width && waiting.x + waiting.width <= 1920 && deck.y + deck.height <= 1080);
});

test('a promise shows its state in words, and its value or its reactions', async (context) => {
  const visitor = await visit(context);
  await visitor.paste(`const a = new Promise(() => {}), b = Promise.resolve(7), c = Promise.reject(8);
a.then(() => {}); a.then(() => {}); c.catch(() => {});
console.log('end');`);
  await visitor.seek('.write');
  const shown = await visitor.page.locator('.promise').allInnerTexts();
  assert.deepEqual(
    shown.map((text) => text.replace(/\s+/g, ' ')),
    ['pending 2 reactions', 'fulfilled 7', 'rejected 8'],
  );
});

test('each control has its stated name, and no other shares it', async (context) => {
  const visitor = await visit(context);
  await visitor.ready();
  const buttons = ['First step', 'Previous step', 'Play', 'Next step', 'Last step', 'Share'];
  const controls = [visitor.code, visitor.log, visitor.slider];
  for (const control of [...controls, ...buttons.map((name) => visitor.page.getByRole('button', { name }))]) {
    assert.equal(await control.count(), 1, String(control));
  }
});

test('on a phone the current line, the queues and the transport are in view together', async (context) => {
  const visitor = await visit(context, { fragment, viewport: PHONE });
  await visitor.ready();
  await visitor.seek('[data-at="nextTick"]');
  const top = async (selector) => (await visitor.page.locator(selector).boundingBox()).y;
  const bottom = (selector) =>
    visitor.page.locator(selector).evaluate((element) => element.getBoundingClientRect().bottom);

  assert.ok((await top('.current-line')) >= (await top('loopline-code')));
  assert.ok((await bottom('.current-line')) <= (await bottom('loopline-code')));
  assert.ok((await top('loopline-code')) >= 0);
  assert.ok((await bottom('.loop')) <= (await top('.deck')));
  assert.ok((await bottom('.deck')) <= PHONE.height);
  assert.equal(await visitor.page.evaluate(() => document.documentElement.scrollWidth), PHONE.width);
});

test('a stage that is too short scrolls to the chip that moves, and the code stays', async (context) => {
  const visitor = await visit(context, { fragment, viewport: { width: 360, height: 740 } });
  await visitor.ready();
  const box = (selector) => visitor.page.locator(selector).boundingBox();
  await visitor.seek('[data-at="pool"]');
  const [chip, stage, code, panels] = await Promise.all(['[data-at="pool"]', '.stage', '.code', '.panels'].map(box));
  assert.ok((await box('.stack')).y < stage.y);
  assert.ok(chip.y + chip.height <= stage.y + stage.height);
  assert.equal(code.y, panels.y);
});
