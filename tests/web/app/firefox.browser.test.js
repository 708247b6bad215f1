import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import path from 'node:path';
import { after, test } from 'node:test';
import { serveSite } from '../../../cli/site-server.ts';
import { launchFirefox } from '../../../tools/setup/browser.js';
import { eventually } from './visitor.js';

const site = await serveSite(path.join(import.meta.dirname, '../../../dist'));
const firefox = await launchFirefox();
after(() => Promise.all([firefox.close(), site.close()]));

const page = await firefox.newPage();
const errors = [];
page.on('pageerror', (error) => errors.push(error.message));
page.setDefaultTimeout(60_000);
await page.setViewport({ width: 1440, height: 900 });

/** The selectors reach through shadow roots. */
const textsOf = (selector) => page.$$eval(`>>> ${selector}`, (found) => found.map((each) => each.textContent.trim()));
const shows = (selector, texts) => eventually(async () => assert.deepEqual(await textsOf(selector), texts));
const click = (selector) => eventually(() => page.click(`>>> ${selector}`));

async function endsWith(lines) {
  await eventually(async () => {
    await page.click('>>> [aria-label="Last step"]');
    assert.deepEqual(await textsOf('[role="log"] samp'), lines);
  });
  assert.deepEqual(errors, []);
}

test('in Firefox the page runs, switches, takes typing and makes a puzzle', async () => {
  await page.goto(site.url);
  await endsWith(['start', 'end', 'tick', 'promise', 'timeout']);
  await click('.segments [aria-pressed="false"]');
  await endsWith(['start', 'end', 'promise', 'tick', 'timeout']);

  await click('.cm-line:last-child');
  await page.keyboard.type('console.log(42)');
  await endsWith(['start', 'end', '42', 'promise', 'tick', 'timeout']);

  await click('[aria-label="Predict the output"]');
  await shows('.handle samp', ['start', 'timeout', 'promise', 'tick', 'end', '42']);
  await click('.task .primary');
  await shows('[role="log"] samp', ['start', 'end']);
  assert.deepEqual(errors, []);
});

test('in Firefox the element runs on another origin, and the frame’s page runs', async (context) => {
  const article = `<!doctype html><title>An article</title>
    <script type="module" src="${site.url}loopline-player.js"></script>
    <loopline-player><pre>setImmediate(() => console.log(2)); require('events'); console.log(1);</pre></loopline-player>`;
  const host = createServer((_, response) => response.writeHead(200, { 'Content-Type': 'text/html' }).end(article));
  await once(host.listen(0, '127.0.0.1'), 'listening');
  context.after(() => host.close().closeAllConnections());

  await page.goto(`http://127.0.0.1:${host.address().port}/`);
  await endsWith(['1', '2']);
  await page.goto(`${site.url}embed.html#scenario=classic-puzzle`);
  await endsWith(['start', 'end', 'tick', 'promise', 'timeout']);
});
