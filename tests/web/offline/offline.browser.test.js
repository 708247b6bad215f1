import assert from 'node:assert/strict';
import { cpSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { after, test } from 'node:test';
import { serveSite } from '../../../cli/site-server.ts';
import { launchBrowser } from '../../../tools/setup/browser.js';
import { eventually, Visitor } from '../app/visitor.js';

const DIST = path.join(import.meta.dirname, '../../../dist');
const PUZZLE_OUTPUT = ['start', 'end', 'tick', 'promise', 'timeout'];
const NEEDS_A_LIBRARY = `console.log(require('node:path').basename('/a/b'));`;

const browser = await launchBrowser();
after(() => browser.close());

const keptFiles = (page) =>
  page.evaluate(async () => {
    const [name] = await caches.keys();
    return name ? (await (await caches.open(name)).keys()).map(({ url }) => url) : [];
  });

/** Serves a copy of the site under a sub-path, and visits it until the editor has been kept. */
async function visitOnce(context) {
  const host = mkdtempSync(path.join(tmpdir(), 'offline-'));
  const folder = path.join(host, 'loop line');
  cpSync(DIST, folder, { recursive: true });
  const site = await serveSite(host);
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, locale: 'en-US' });
  context.after(async () => {
    await Promise.all([page.close(), site.close()]);
    rmSync(host, { recursive: true });
  });

  const visitor = new Visitor(page);
  await page.goto(`${site.url}loop%20line/`);
  await visitor.ready();
  await eventually(async () => assert.match((await keptFiles(page)).join(' '), /\/editor-/));
  return { visitor, page, site, folder };
}

/** Stands for a release in which every asset has changed: each gets another name, and the old ones are gone. */
function redeploy(folder) {
  const names = readdirSync(path.join(folder, 'assets'));
  const rename = (name) => name.replace(/\.\w+$/, '_new$&');
  for (const name of names) renameSync(path.join(folder, 'assets', name), path.join(folder, 'assets', rename(name)));

  const anyName = new RegExp(names.map((name) => name.replaceAll('.', '\\.')).join('|'), 'g');
  for (const name of readdirSync(folder, { recursive: true }).filter((each) => /\.(js|css|html)$/.test(each))) {
    const file = path.join(folder, name);
    writeFileSync(file, readFileSync(file, 'utf8').replace(anyName, rename));
  }
}

test('after one visit the page works offline, and names a part that it never fetched', async (context) => {
  const { visitor, page, site } = await visitOnce(context);
  await site.close();
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');

  await page.reload();
  await visitor.ready();
  await visitor.endsWith(PUZZLE_OUTPUT);
  await page.locator('.cm-content').waitFor();
  await visitor.paste(`setImmediate(() => console.log('offline'));`);
  await visitor.endsWith(['offline']);

  await visitor.code.fill(NEEDS_A_LIBRARY);
  await visitor.sees(/could not be downloaded.*path\.js/);
  await visitor.seesSource(NEEDS_A_LIBRARY);

  await visitor.code.fill('new Uint8Array(1).fill(1);');
  await visitor.sees(/could not be downloaded.*extras\.wasm/);
  await visitor.paste(`process.nextTick(() => console.log('still here'));`);
  await visitor.endsWith(['still here']);
});

test('a new deployment replaces the old one whole', async (context) => {
  const { visitor, page, folder } = await visitOnce(context);
  redeploy(folder);

  // The tab that is still open gets no part of the new release.
  await visitor.code.fill(NEEDS_A_LIBRARY);
  await visitor.sees(/could not be downloaded.*path\.js/);

  const requested = [];
  page.on('request', (request) => requested.push(request.url()));
  await page.reload();
  await visitor.ready();
  await visitor.endsWith(['b']);
  const isOld = (url) => url.includes('/assets/') && !url.includes('_new.');
  assert.ok(requested.some((url) => url.includes('_new.')));
  assert.deepEqual(requested.filter(isOld), []);
  await eventually(async () => assert.deepEqual((await keptFiles(page)).filter(isOld), []));
});

test('no asset imports a script whose name stays the same between deployments', () => {
  const unhashed = readdirSync(DIST).filter((name) => name.endsWith('.js'));
  assert.ok(unhashed.includes('loopline-player.js'));
  const imports = new RegExp(`(from|import)\\W+\\.\\./(${unhashed.join('|')})`);
  for (const name of readdirSync(path.join(DIST, 'assets')))
    assert.doesNotMatch(readFileSync(path.join(DIST, 'assets', name), 'latin1'), imports, name);
});
