// node tools/screenshot.js: photographs the built site in dist/ for the README and the manual.
import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { serveSite } from '../cli/site-server.ts';
import { launchBrowser } from './setup/browser.js';
import { root } from './setup/machine.js';

const IMAGES = path.join(root, 'docs/images');

/** The moment at which the opening scenario has a callback in each of three places. */
const MOMENT = { scenario: 'classic-puzzle', chip: '[data-at="nextTick"]' };

const SHOTS = /** @type {const} */ ([
  { name: 'page.png', viewport: { width: 1360, height: 740 }, colorScheme: 'light' },
  { name: 'phone.png', viewport: { width: 380, height: 800 }, colorScheme: 'dark' },
]);

mkdirSync(IMAGES, { recursive: true });
const site = await serveSite(path.join(root, 'dist'));
const browser = await launchBrowser();
try {
  for (const { name, ...device } of SHOTS) {
    const page = await browser.newPage({ ...device, deviceScaleFactor: 2, reducedMotion: 'reduce', locale: 'en-US' });
    await page.goto(`${site.url}#scenario=${MOMENT.scenario}`);
    await page.locator('.cm-editor').waitFor();
    for (let step = 2; (await page.locator(MOMENT.chip).count()) === 0; step++) {
      await page.keyboard.press('ArrowRight');
      await page.getByText(`Step ${step} of`).waitFor();
    }
    await page.evaluate('document.fonts.ready');
    await page.screenshot({ path: path.join(IMAGES, name) });
  }
} finally {
  await browser.close();
  await site.close();
}
