// What makes fetch reject, and with what.
import http from 'node:http';
import { once } from 'node:events';

const server = http.createServer((req, res) => {
  if (req.url === '/drop') req.socket.destroy();
  if (req.url === '/cut') res.write('part', () => setTimeout(() => res.destroy(), 100));
  if (req.url === '/loop') res.writeHead(302, { Location: '/loop' }).end();
  if (req.url === '/html') res.end('<html>');
  if (req.url === '/stall') res.write('part');
});
await once(server.listen(0, '127.0.0.1'), 'listening');
const base = `http://127.0.0.1:${server.address().port}`;
const show = (error) => console.log(error.name, '|', error.message, '|', error.cause?.code, error.cause?.message?.replace(/\d{4,}/, ''));

await fetch('/relative').catch(show);
await fetch('ftp://127.0.0.1/').catch(show);
await fetch(`${base}/drop`).catch(show);
await fetch(`${base}/cut`).then((response) => response.text()).catch(show);
await fetch(`${base}/loop`).catch(show);
await fetch(`${base}/loop`, { redirect: 'error' }).catch(show);
await fetch(`${base}/html`).then((response) => response.json()).catch(show);
await fetch(`${base}/hang`, { signal: AbortSignal.timeout(100) }).catch(show);
await fetch(base, { signal: AbortSignal.abort(new Error('before')) }).catch(show);
await fetch(base, { body: 'with GET' }).catch(show);
const controller = new AbortController();
const stalled = await fetch(`${base}/stall`, { signal: controller.signal });
setTimeout(() => controller.abort(), 50);
await stalled.text().catch(show);
server.close();
server.closeAllConnections();
await new Promise((resolve) => setTimeout(resolve, 100));
await fetch(base).catch(show);
