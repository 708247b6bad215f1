// Where fetch and its body settle among ticks, microtasks and immediates, and which connections it uses.
import http from 'node:http';
import { once } from 'node:events';

const server = http.createServer((req, res) => {
  console.log('server', req.method, req.url);
  setImmediate(() => console.log('server immediate'));
  res.end('{"ok":true}');
});
server.on('connection', () => console.log('connection'));
await once(server.listen(0, '127.0.0.1'), 'listening');
const base = `http://127.0.0.1:${server.address().port}`;

for (const path of ['/1', '/2', '/3']) {
  const response = await fetch(base + path);
  console.log('response', path);
  setImmediate(() => console.log('immediate'));
  process.nextTick(() => console.log('tick'));
  queueMicrotask(() => console.log('microtask'));
  console.log(await response.json());
}
await new Promise((resolve) => setTimeout(resolve, 50));
const all = [fetch(`${base}/a`, { method: 'POST', body: 'x' }), fetch(`${base}/b`), fetch(`${base}/c`)];
await Promise.all(all.map(async (pending) => console.log(new URL((await pending).url).pathname)));
server.close();
