// A chain of async middleware, with a store for each request, under three requests at once.
import http from 'node:http';
import { AsyncLocalStorage } from 'node:async_hooks';
import { setTimeout as sleep } from 'node:timers/promises';

const storage = new AsyncLocalStorage();
const log = (text) => console.log(storage.getStore(), text);
const chain = [
  async (req, res, next) => {
    log('in');
    await next().catch((error) => res.writeHead(500).end(error.message));
    log(`out ${res.statusCode}`);
  },
  async (req, res) => {
    await sleep(Number(req.url.slice(1)));
    if (req.url === '/250') throw new Error('broken');
    res.on('finish', () => log('finish')).end('fine');
  },
];
const run = (req, res, index = 0) => chain[index](req, res, () => run(req, res, index + 1));
const server = http.createServer((req, res) => storage.run(req.url, run, req, res));
await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));

const get = (delay) => fetch(`http://127.0.0.1:${server.address().port}/${delay}`).then((response) => response.text());
const all = [450, 50, 250].map(get);
console.log('first', await Promise.race(all));
console.log(await Promise.all(all));
server.close();
