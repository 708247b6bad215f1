// What fetch sends for each kind of body, and how it follows redirects.
import http from 'node:http';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';

const server = http.createServer(async (req, res) => {
  console.log(req.method, req.url, req.rawHeaders.slice(2).join('|'), JSON.stringify(await text(req)));
  if (Number(req.url.slice(1))) res.writeHead(Number(req.url.slice(1)), { Location: '/final' });
  else res.setHeader('Set-Cookie', ['a=1', 'b=2']);
  res.end('answer');
});
await once(server.listen(0, '127.0.0.1'), 'listening');
const base = `http://127.0.0.1:${server.address().port}`;
async function* words() {
  yield 'one';
  yield Buffer.from('two');
}

for (const [path, init] of [
  ['/form', { method: 'post', body: new URLSearchParams({ a: 'b c' }) }],
  ['/blob', { method: 'PUT', body: new Blob(['x'], { type: 'a/b' }), headers: [['X-A', '1'], ['x-a', '2']] }],
  ['/stream', { method: 'POST', body: words(), duplex: 'half' }],
  ['/head#fragment', { method: 'HEAD' }],
  ['/302', { method: 'POST', body: 'lost' }],
  ['/307', { method: 'POST', body: 'kept' }],
  ['/301', { redirect: 'manual' }],
  ['/204', { method: 'DELETE' }],
]) {
  const response = await fetch(new Request(base + path, init));
  const copy = response.clone();
  console.log(response.status, response.redirected, response.url.slice(base.length), response.headers.getSetCookie());
  console.log([await response.text(), (await copy.arrayBuffer()).byteLength], response.bodyUsed);
}
server.close();
