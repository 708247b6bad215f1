import assert from 'node:assert/strict';
import { once } from 'node:events';
import { get } from 'node:http';
import path from 'node:path';
import { test } from 'node:test';
import { serveSite } from '../../cli/site-server.ts';
import { assertRefused, workspace } from './workspace.js';

async function start(t) {
  const { folder, loopline } = workspace(t, {
    'secret.txt': 'outside',
    'site/index.html': 'home',
    'site/assets/a b.wasm': 'engine',
    'site/leak.txt': { linkTo: '../secret.txt' },
    'site/up': { linkTo: '..' },
  });
  const { url, close } = await serveSite(path.join(folder, 'site'));
  t.after(close);
  return { url, loopline };
}

test('it serves the site to any origin', async (t) => {
  const { url } = await start(t);
  assert.equal(await (await fetch(`${url}?a=1`)).text(), 'home');
  const { headers } = await fetch(`${url}assets/a b.wasm`);
  assert.deepEqual(
    [headers.get('content-type'), headers.get('access-control-allow-origin')],
    ['application/wasm', '*'],
  );
});

test('it serves nothing else', async (t) => {
  const { url } = await start(t);
  const refused = [
    '/../secret.txt',
    '/..%2Fsecret.txt',
    '/%2e%2e/secret.txt',
    '/leak.txt',
    '/up/secret.txt',
    '/assets/',
    '/%00',
    '/%',
  ];
  for (const target of refused) {
    // Unlike fetch, this sends the path as it is written.
    const [response] = await once(get(url, { path: target }), 'response');
    assert.equal(response.resume().statusCode, target === '/%' ? 400 : 404, target);
  }
  assert.equal((await fetch(url, { method: 'PUT' })).status, 405);
});

test('serve names a port that is taken', async (t) => {
  const { url, loopline } = await start(t);
  assertRefused(await loopline(['serve', '--port', new URL(url).port]), /is in use/);
});
