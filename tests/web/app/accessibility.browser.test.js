import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import axe from 'axe-core';
import { useSite } from './visitor.js';

const visit = useSite();

const DESKTOP = { width: 1440, height: 900 };
const PHONE = { width: 360, height: 640 };
const fragment = '#scenario=inside-io-callback';

async function assertAccessible({ page }) {
  await page.evaluate(axe.source);
  const rules = { 'target-size': { enabled: true } };
  const { violations } = await page.evaluate((options) => window.axe.run(options), { rules, iframes: false });
  assert.deepEqual(
    violations.flatMap(({ id, nodes }) =>
      nodes.map(({ target, failureSummary }) => `${id} ${target}: ${failureSummary}`),
    ),
    [],
  );
}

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

test('the code and the layout show from at most 80 kB, without the engine, the editor or the font', async (context) => {
  const loaded = new Set();
  const prepare = async (page) => {
    // The engine never arrives, and the editor waits for it.
    await page.context().route('**/worker-*.js', () => {});
    await page.route('**/*.woff2', (route) => route.abort());
    page.on('requestfinished', (request) => loaded.add(new URL(request.url()).pathname.replace(/\/$/, '/index.html')));
  };
  const visitor = await visit(context, { prepare, serviceWorkers: 'block' });
  await visitor.page.locator('.plain-line', { hasText: 'process.nextTick' }).waitFor();
  await visitor.sees('Call stack');

  const files = await Promise.all(
    [...loaded].map((file) => readFile(path.join(import.meta.dirname, '../../../dist', file))),
  );
  const size = files.reduce((sum, file) => sum + gzipSync(file).length, 0);
  assert.ok(size > 0 && size <= 80_000, `${size} bytes`);
});
