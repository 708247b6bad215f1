import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertAccessible } from './axe.js';
import { useSite } from './visitor.js';

const visit = useSite();

const DESKTOP = { width: 1440, height: 900 };
const PHONE = { width: 360, height: 640 };
const fragment = '#scenario=inside-io-callback';

for (const colorScheme of ['light', 'dark']) {
  for (const viewport of [DESKTOP, PHONE]) {
    test(`axe finds no violation in the ${colorScheme} theme at ${viewport.width} px`, async (context) => {
      const visitor = await visit(context, { fragment, colorScheme, viewport });
      await visitor.page.locator('.cm-editor').waitFor();
      await visitor.seek('[data-at="nextTick"]');
      await assertAccessible(visitor);
      await visitor.page.locator('[data-at="nextTick"]').click();
      await visitor.sees('Selected callback');
      await assertAccessible(visitor);
      await visitor.paste('console.log(‘a’);');
      await assertAccessible(visitor);
      await visitor.press('Share');
      await visitor.page.getByRole('dialog').waitFor();
      await assertAccessible(visitor);
    });
  }
}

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
