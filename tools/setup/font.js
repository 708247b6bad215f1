/** @import { Page } from 'playwright-core' */
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { root } from './machine.js';

const FILES = path.join(root, 'node_modules/@fontsource-variable/inter/files');

/**
 * The page uses Inter where it is installed. Supplying it makes the layout the same on every machine.
 * @param {Page} page
 */
export async function supplyInter(page) {
  for (const subset of ['latin-ext', 'latin']) {
    const font = readFileSync(path.join(FILES, `inter-${subset}-wght-normal.woff2`), 'base64');
    await page.evaluate(async (base64) => {
      const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
      globalThis.document.fonts.add(await new globalThis.FontFace('Inter', bytes, { weight: '100 900' }).load());
    }, font);
  }
}
