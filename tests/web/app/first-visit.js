// What a first visit downloads, stage by stage. Each stage is held back until all that the one before asked for is in.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { serveSite } from '../../../cli/site-server.ts';
import { Visitor } from './visitor.js';

const DIST = path.join(import.meta.dirname, '../../../dist');

export const DOWNLOAD_LIMITS = {
  layout: { what: 'before the code and the layout show', kilobytes: 80 },
  playable: { what: 'until the opening scenario can be played', kilobytes: 600 },
  editable: { what: 'with the editor', kilobytes: 750 },
};

const isEngine = (file) => /\/engine-[\w-]{8}\.(js|wasm)$/.test(file);

/** For each of `DOWNLOAD_LIMITS`, the files that have arrived by then and their gzipped bytes. */
export async function measureFirstVisit(browser) {
  const site = await serveSite(DIST);
  const context = await browser.newContext({ serviceWorkers: 'block', locale: 'en-US' });
  const arrived = new Set();
  const held = [];
  let admits = (file) => !isEngine(file);
  let latestRequest = Date.now();

  const offer = (route) => {
    const file = new URL(route.request().url()).pathname.replace(/\/$/, '/index.html');
    latestRequest = Date.now();
    if (!admits(file)) return void held.push(route);
    arrived.add(file);
    return route.continue();
  };
  const admit = (rule) => {
    admits = rule;
    return Promise.all(held.splice(0).map(offer));
  };
  const tally = async () => {
    while (Date.now() - latestRequest < 500) await new Promise((resolve) => setTimeout(resolve, 100));
    const bytes = [...arrived].reduce((sum, file) => sum + gzipSync(readFileSync(path.join(DIST, file))).length, 0);
    return { files: [...arrived], bytes };
  };

  try {
    await context.route('**/*', offer);
    const page = await context.newPage();
    const visitor = new Visitor(page);
    await page.goto(site.url, { waitUntil: 'commit' });
    await page.locator('.plain-line', { hasText: 'process.nextTick' }).waitFor();
    await visitor.sees('Call stack');
    const layout = await tally();

    await admit(isEngine);
    await visitor.ready();
    await visitor.press('Last step');
    await visitor.log.getByText('timeout').waitFor();
    const playable = await tally();

    await admit(() => true);
    await page.locator('.cm-content').waitFor();
    return { layout, playable, editable: await tally() };
  } finally {
    await context.close();
    await site.close();
  }
}
