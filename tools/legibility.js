// node tools/legibility.js [--view NAME]… [--language CODE]… [--dark] [--pictures FOLDER] [SCENARIO…]
// Reports text that is cut, covered or too wide on the built site in dist/. By default it looks at everything.
import path from 'node:path';
import { parseArgs } from 'node:util';
import { serveSite } from '../cli/site-server.ts';
import { sweep } from './legibility/sweep.js';
import { SCENARIO_VIEWS, SITE_VIEWS } from './legibility/views.js';
import { readStations } from './lessons/stations.js';
import { launchBrowser } from './setup/browser.js';
import { supplyInter } from './setup/font.js';
import { root } from './setup/machine.js';

const { values, positionals } = parseArgs({
  options: {
    view: { type: 'string', multiple: true, default: Object.keys({ ...SCENARIO_VIEWS, ...SITE_VIEWS }) },
    language: { type: 'string', multiple: true },
    dark: { type: 'boolean' },
    pictures: { type: 'string' },
  },
  allowPositionals: true,
});
const scenarios = positionals.length > 0 ? positionals : readStations().map(({ id }) => id);

const site = await serveSite(path.join(root, 'dist'));
const browser = await launchBrowser();
/** Each fault, with the sights that have it. @type {Map<string, string[]>} */
const found = new Map();
let sights = 0;

try {
  for (const view of values.view) {
    const page = await browser.newPage({
      colorScheme: values.dark ? 'dark' : 'light',
      reducedMotion: 'reduce',
      serviceWorkers: 'block',
    });
    await page.goto(`${site.url}#learn`);
    await supplyInter(page);
    for (const id of view in SITE_VIEWS ? [undefined] : scenarios) {
      for await (const { name, step, index, faults } of sweep(page, view, id, { languages: values.language })) {
        sights++;
        for (const { kind, where, text } of faults) {
          const fault = `${kind}: ${where}`;
          const sight = `${name}${step === undefined ? '' : `, step ${step + 1}`}: ${text}`;
          found.set(fault, [...(found.get(fault) ?? []), sight]);
        }
        if (values.pictures && index === 0) await page.screenshot({ path: path.join(values.pictures, `${name}.jpg`) });
      }
    }
    await page.close();
  }
} finally {
  await browser.close();
  await site.close();
}

for (const [fault, places] of found) console.log([fault, ...places].join('\n  '));
console.log(`${sights} sights, ${[...found.values()].flat().length} faults`);
process.exitCode = found.size > 0 ? 1 : 0;
