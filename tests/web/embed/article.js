// Someone else's site, on another origin than Loopline's and under the policy that the manual gives.
import { once } from 'node:events';
import { createServer } from 'node:http';
import path from 'node:path';
import { after } from 'node:test';
import { serveSite } from '../../../cli/site-server.ts';
import { launchBrowser } from '../../../tools/setup/browser.js';
import { root } from '../../../tools/setup/machine.js';

const TYPES = { '.js': 'text/javascript', '.css': 'text/css', '.json': 'application/json' };

const [browser, server] = await Promise.all([launchBrowser(), serveSite(root)]);
after(() => Promise.all([browser.close(), server.close()]));

/** Loopline's address. It has a sub-path, as on GitHub Pages. */
export const site = `${server.url}dist/`;

export const SCRIPT_TAG = `<script type="module" src="${site}loopline-player.js"></script>`;

export const PUZZLE =
  "Promise.resolve().then(() => console.log('promise'));\nprocess.nextTick(() => console.log('tick'));";

/** A page in a fresh profile, with the paths that it requests and the errors that it logs. */
export async function freshPage(t, options = {}) {
  const context = await browser.newContext({ reducedMotion: 'reduce', serviceWorkers: 'block', ...options });
  t.after(() => context.close());
  const page = await context.newPage();
  const requests = [];
  const errors = [];
  context.on('request', (request) => requests.push(request.url()));
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  return { page, requests, errors };
}

/** Serves `body` as an article, with `files` beside it. Returns its address. */
export async function publish(t, body, files = {}) {
  const { origin } = new URL(site);
  const policy = [
    "default-src 'none'",
    `script-src 'self' ${origin} 'wasm-unsafe-eval'`,
    `connect-src 'self' ${origin}`,
    `worker-src blob: ${origin}`,
    `frame-src ${origin}`,
    "style-src 'self'",
    "img-src 'self'",
  ];
  const head = '<!doctype html><html lang="en"><meta charset="utf-8"><title>An article</title>';
  const pages = { '': `${head}<main>${body}</main>`, 'favicon.ico': '', ...files };
  const host = createServer(({ url }, response) => {
    const content = pages[decodeURIComponent(url.slice(1))];
    const headers = {
      'Content-Type': TYPES[path.extname(url)] ?? 'text/html',
      'Content-Security-Policy': policy.join('; '),
    };
    response.writeHead(content === undefined ? 404 : 200, headers).end(content);
  });
  await once(host.listen(0, '127.0.0.1'), 'listening');
  t.after(() => host.close().closeAllConnections());
  return `http://127.0.0.1:${host.address().port}/`;
}

/** Publishes an article and opens it. */
export async function openArticle(t, body, { files, ...options } = {}) {
  const opened = await freshPage(t, options);
  await opened.page.goto(await publish(t, body, files));
  return opened;
}

/** Presses "Last step" and returns the lines in the output, once `lastLine` is among them. */
export async function finalOutput(player, lastLine) {
  await player.scrollIntoViewIfNeeded();
  await player.getByText(/^Step \d+ of/).waitFor();
  await player.getByRole('button', { name: 'Last step' }).click();
  const log = player.getByRole('log', { name: 'Output' });
  await log.getByText(lastLine, { exact: true }).waitFor();
  return (await log.locator('samp').allTextContents()).map((line) => line.trimEnd());
}
