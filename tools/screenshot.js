// node tools/screenshot.js: records the README's animation and the manual's pictures from the built site in dist/.
/** @import { Page } from 'playwright-core' */
import path from 'node:path';
import sharp from 'sharp';
import { serveSite } from '../cli/site-server.ts';
import { launchBrowser } from './setup/browser.js';
import { supplyInter } from './setup/font.js';
import { root } from './setup/machine.js';

const IMAGES = path.join(root, 'docs/images');
const SCENARIO = '#scenario=classic-puzzle';
/** By then the scenario has a callback in each of three places. */
const TICK_QUEUED = '[data-at="nextTick"]';

/** In milliseconds: one frame of the animation, and the rest after a step that moves a chip or does not. */
const [FRAME, LONG_REST, SHORT_REST] = [50, 900, 600];

const site = await serveSite(path.join(root, 'dist'));
const browser = await launchBrowser();

/** @param {string} fragment @param {import('playwright-core').BrowserContextOptions} device */
async function open(fragment, device) {
  const page = await browser.newPage({
    deviceScaleFactor: 2,
    reducedMotion: 'reduce',
    locale: 'en-US',
    serviceWorkers: 'block',
    ...device,
  });
  page.setDefaultTimeout(120_000);
  await page.goto(site.url + fragment);
  await supplyInter(page);
  return page;
}

/** @param {Page} page @param {number} step Counted from 1. */
async function advanceTo(page, step) {
  await page.keyboard.press('ArrowRight');
  await page.getByText(`Step ${step} of`).waitFor();
}

/** @param {Page} page @param {string} name */
async function photograph(page, name) {
  await page.locator('.verdict').first().waitFor();
  await page.locator('.variables[aria-busy="true"]').waitFor({ state: 'detached' });
  await page.evaluate('document.fonts.ready');
  await sharp(await page.screenshot())
    .png({ palette: true, dither: 0 })
    .toFile(path.join(IMAGES, name));
  await page.close();
}

/** Steps on until something that matches `selector` is drawn. @param {Page} page @param {string} selector */
async function advanceUntil(page, selector) {
  await page.locator('.cm-editor').waitFor();
  for (let step = 2; (await page.locator(selector).count()) === 0; step++) await advanceTo(page, step);
  return page;
}

/**
 * Plays the run with the page's clock for animations stopped, and sets that clock for each frame, so that a slow
 * machine records the same film as a quick one.
 * @param {Page} page @param {string} name
 */
async function film(page, name) {
  await page.locator('.cm-editor').waitFor();
  await page.getByRole('button', { name: 'Guaranteed' }).waitFor();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Animation.setPlaybackRate', { playbackRate: 0 });
  /** Tells whether anything is still moving. @param {number} time */
  const setClock = (time) =>
    page.locator('loopline-view').evaluate(({ shadowRoot }, now) => {
      const moving = (shadowRoot?.getAnimations() ?? []).filter((animation) => {
        if (now < Number(animation.effect?.getComputedTiming().endTime)) return (animation.currentTime = now);
        return animation.finish();
      });
      return moving.length > 0;
    }, time);

  const frames = [await page.screenshot()];
  const delay = [2 * LONG_REST];
  const steps = Number(await page.getByRole('slider', { name: 'Step' }).getAttribute('max'));
  for (let step = 2; step <= steps; step++) {
    await advanceTo(page, step);
    const flies = (await page.locator('.flying').count()) > 0;
    for (let time = FRAME; await setClock(flies ? time : Infinity); time += FRAME) {
      frames.push(await page.screenshot());
      delay.push(FRAME);
    }
    frames.push(await page.screenshot());
    delay.push(step === steps ? 3 * LONG_REST : flies ? LONG_REST : SHORT_REST);
  }
  await sharp(frames, { join: { animated: true }, limitInputPixels: false })
    .gif({ delay, colours: 128, dither: 0, interFrameMaxError: 4, effort: 3 })
    .toFile(path.join(IMAGES, name));
  await page.close();
}

try {
  const desktop = { viewport: { width: 1360, height: 740 } };
  await photograph(await advanceUntil(await open(SCENARIO, desktop), TICK_QUEUED), 'page.png');
  const phone = await open(SCENARIO, { viewport: { width: 380, height: 800 }, colorScheme: 'dark' });
  await photograph(await advanceUntil(phone, TICK_QUEUED), 'phone.png');

  const practice = await open(`${SCENARIO}&puzzle=1`, { viewport: { width: 1360, height: 800 } });
  for (const line of ['end', 'end', 'end', 'timeout', 'timeout']) {
    await practice.getByRole('button', { name: `Move ${line} ${line === 'end' ? 'up' : 'down'}` }).click();
  }
  await practice.getByRole('button', { name: 'Check' }).click();
  await photograph(practice, 'practice.png');

  const frozen = await open('#scenario=frozen-page', desktop);
  await frozen.locator('.preview').waitFor();
  await photograph(await advanceUntil(frozen, '.preview.frozen'), 'frozen-page.png');

  const tall = { viewport: { width: 1440, height: 900 } };
  const comparison = await open(`${SCENARIO}&compare=esm`, tall);
  await comparison.getByRole('button', { name: 'Where the runs part' }).click();
  await comparison.locator('.go-to[aria-current="step"]').waitFor();
  await photograph(comparison, 'compare.png');

  const worker = await open('#scenario=worker-thread', desktop);
  await photograph(await advanceUntil(worker, '[data-at="poll"]:has-text("work done")'), 'worker.png');

  await film(
    await open(SCENARIO, { ...desktop, deviceScaleFactor: 1, reducedMotion: 'no-preference' }),
    'playback.gif',
  );
} finally {
  await browser.close();
  await site.close();
}
