// Bad input ends in an error or a stated limit, never in a crash of the WASM module. It is tried in this process and
// in the site's worker, to which Chromium gives a far smaller native stack.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import path from 'node:path';
import { after, before, describe, test } from 'node:test';
import { serveSite } from '../../cli/site-server.ts';
import { launchBrowser } from '../../tools/setup/browser.js';
import { root } from '../../tools/setup/machine.js';
import { PAGE_BUDGET } from '../../web/engine/input.ts';
import { textOf } from '../../web/engine/result.ts';
import { simulator } from '../web/engine/programs.js';
import { FINISHING, OUT_OF_MEMORY, OUT_OF_WORK, sourceOf, TOO_DEEP } from './bad-input.js';
import { NESTINGS } from './nesting.js';

const SMALL_BUDGET = 1_000_000;

function inThisProcess() {
  return async (input) => {
    const simulation = simulator.start(input);
    const result = await simulation.run();
    simulation.dispose();
    return result;
  };
}

function inChromiumWorker() {
  const dist = path.join(root, 'dist');
  let site;
  let browser;
  let page;
  before(async () => {
    site = await serveSite(dist);
    browser = await launchBrowser();
    page = await browser.newPage({ serviceWorkers: 'block' });
    // Any address of the site will do, and this one starts no player.
    await page.goto(`${site.url}scenario.schema.json`);
    const script = readdirSync(dist, { recursive: true }).find((file) => /\/engine-.*\.js$/.test(file));
    await page.evaluate((url) => void (globalThis.worker = new Worker(url, { type: 'module' })), site.url + script);
  });
  after(() => Promise.all([browser?.close(), site?.close()]));

  const runInPage = (input) =>
    new Promise((resolve, reject) => {
      const { worker } = globalThis;
      worker.onerror = ({ message }) => reject(new Error(message));
      worker.onmessage = ({ data }) => {
        if (data.type === 'progress') return;
        worker.postMessage({ type: 'dispose', run: 0 });
        if (data.type === 'done') resolve(data.value);
        else reject(new Error(data.message));
      };
      worker.postMessage({ type: 'run', id: 0, run: 0, input });
    });
  return (input) => page.evaluate(runInPage, input);
}

// The limit on nesting is 1,000, but for the costliest constructs the native stack ends sooner.
const PLACES = [
  { place: 'Node', setUp: inThisProcess, depth: 800 },
  { place: 'a Chromium worker', setUp: inChromiumWorker, depth: 400 },
];

for (const { place, setUp, depth } of PLACES) {
  describe(`in ${place}`, () => {
    const start = setUp();

    /** What the program printed, or else why it was stopped. */
    async function outcome(source, budget = PAGE_BUDGET) {
      const result = await start({ files: { 'main.cjs': source }, entry: 'main.cjs', budget, trace: false });
      const { kind, name } = result.ending;
      if (kind === 'exited') return (textOf(result, 'stdout') + textOf(result, 'stderr')).trim();
      return name ? `${kind} ${name}` : kind;
    }

    for (const { name, levels, source } of NESTINGS) {
      test(`${name} nest ${depth} levels deep, and are refused past the limit`, async () => {
        assert.equal(await outcome(source(Math.floor(depth / levels))), 'ok');
        assert.equal(await outcome(source(5000)), 'limit nesting');
      });
    }

    for (const [expected, lines] of Object.entries(FINISHING)) {
      for (const line of lines) {
        test(`${line} gives ${expected}`, async () => assert.equal(await outcome(sourceOf(line)), expected));
      }
    }

    for (const line of TOO_DEEP) {
      test(`${line} is refused`, async () => assert.equal(await outcome(sourceOf(line)), 'limit nesting'));
    }

    for (const line of OUT_OF_MEMORY) {
      test(`${line} stops at the memory limit`, async () =>
        assert.equal(await outcome(sourceOf(line)), 'limit memory'));
    }

    for (const line of OUT_OF_WORK) {
      test(`${line} stops at the budget`, async () => {
        assert.equal(await outcome(sourceOf(line), SMALL_BUDGET), 'computing');
      });
    }
  });
}
