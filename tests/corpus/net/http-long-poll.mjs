// Subscribers wait on an emitter until a publisher posts.
import { EventEmitter, on, once } from 'node:events';
import { createServer } from 'node:http';

const bus = new EventEmitter();
const server = createServer().listen(0, '127.0.0.1');
await once(server, 'listening');
const base = `http://127.0.0.1:${server.address().port}`;
const stop = new AbortController();

(async () => {
  for await (const [req, res] of on(server, 'request', { signal: stop.signal })) {
    console.log(req.method, req.url);
    if (req.method === 'GET') once(bus, 'news').then(([news]) => res.end(news));
    else bus.emit('news', Buffer.concat(await req.toArray())), res.writeHead(204).end();
    if (bus.listenerCount('news') === 2) bus.emit('full');
  }
})().catch((error) => console.log(error.name));

const subscribers = ['/a', '/b'].map(async (path) => console.log(path, await (await fetch(base + path)).text()));
await once(bus, 'full');
const published = await fetch(base, { method: 'POST', body: 'extra' });
await Promise.all(subscribers);
console.log(published.status, published.body);
stop.abort();
await new Promise((resolve) => server.close(resolve));
console.log('closed');
