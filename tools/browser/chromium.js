// Runs programs in real Chromium, and gives what its console shows of them.
/* global document */
/** @import { RunInput } from '../../web/engine/input.ts' */
import { setTimeout as sleep } from 'node:timers/promises';
import { launchBrowser } from '../setup/browser.js';
import { consoleText } from './console-text.js';
import { AT_REST, servePages } from './page-server.js';

/** How long a page must be silent, twice over, which covers the tasks that the observer cannot count. */
const QUIET_MS = 60;
/** How long the mouse button stays down, as in the simulator. */
const PRESS_MS = 80;
/** The kinds of console call that the simulator writes to stdout. */
const STDOUT = new Set(['log', 'info', 'debug', 'dir', 'dirxml', 'count', 'timeEnd']);

/** Runs in the page: loads each address in a frame of its own, and waits until all are at rest. */
async function runInFrames(/** @type {{ addresses: string[], quiet: number }} */ { addresses, quiet }) {
  const run = async (/** @type {string} */ src) => {
    const frame = Object.assign(document.createElement('iframe'), { src, width: 20, height: 20 });
    await new Promise((resolve) => document.body.appendChild(frame).addEventListener('load', resolve));
    await /** @type {any} */ (frame.contentWindow).observed(quiet);
    frame.remove();
  };
  await Promise.all(addresses.map(run));
}

/** A tab, with what each page in it has logged. */
async function openTab(/** @type {import('playwright-core').Browser} */ browser) {
  const page = await browser.newPage();
  const session = await page.context().newCDPSession(page);
  /** @type {Map<number, { text: string, indent: string, address?: string }>} */
  const consoles = new Map();
  let latest = 0;
  const consoleOf = (/** @type {number} */ context) =>
    consoles.get(context) ?? consoles.set(context, { text: '', indent: '' }).get(context) ?? { text: '', indent: '' };

  session.on('Runtime.consoleAPICalled', ({ type, args, executionContextId }) => {
    const shown = consoleOf((latest = executionContextId));
    const opensGroup = type.startsWith('startGroup');
    if (args[0]?.value === AT_REST) shown.address = args[1].value;
    else if (STDOUT.has(type) || opensGroup) shown.text += `${consoleText(args).replace(/^/gm, shown.indent)}\n`;
    if (opensGroup) shown.indent += '  ';
    if (type === 'endGroup') shown.indent = shown.indent.slice(2);
  });
  session.on('Runtime.executionContextsCleared', () => consoles.clear());
  await session.send('Runtime.enable');

  return {
    page,
    latestOutput: () => consoleOf(latest).text,
    /** A round trip first, after which every message has arrived. */
    async outputOf(/** @type {string} */ address) {
      await session.send('Runtime.getIsolateId');
      return [...consoles.values()].find((shown) => shown.address === address)?.text ?? '';
    },
  };
}

/** Starts one browser with one tab, for any number of programs. */
export async function openChromium() {
  const server = await servePages();
  const browser = await launchBrowser();
  let tab = await openTab(browser);

  async function settle() {
    do await tab.page.evaluate(`observed(${QUIET_MS})`);
    while (server.isBusy());
    // An answer may have come only just now.
    await tab.page.evaluate(`observed(${QUIET_MS / 2})`);
  }

  async function visit(/** @type {RunInput} */ program) {
    const address = server.add(program);
    await tab.page.goto(address, { timeout: 0 });
    for (const { target = '' } of program.inputs ?? []) {
      await settle();
      await tab.page.click(target, { delay: PRESS_MS, force: true });
    }
    await settle();
    return tab.outputOf(address);
  }

  return {
    version: `Chromium ${browser.version().split('.')[0]}`,

    /**
     * What a program logs. Each of its clicks is made with the mouse, once the page has come to rest.
     * A page that has not come to rest after `patience` milliseconds gives what it has logged so far.
     * @param {RunInput} program @returns {Promise<string>}
     */
    async run(program, { patience = 30_000 } = {}) {
      const output = await Promise.race([visit(program), sleep(patience, undefined, { ref: false })]);
      if (output !== undefined) return output;
      const soFar = tab.latestOutput();
      await tab.page.close();
      tab = await openTab(browser);
      return soFar;
    },

    /** What several race-free programs log. They run at once, which is much faster. @param {RunInput[]} batch */
    async runTogether(batch) {
      const addresses = batch.map(server.add);
      await tab.page.goto(server.blank);
      await tab.page.evaluate(runInFrames, { addresses, quiet: QUIET_MS });
      return Promise.all(addresses.map(tab.outputOf));
    },

    async close() {
      await browser.close();
      server.close();
    },
  };
}
