// A client retries with back-off until the server is up, and then until it stops failing.
import http from 'node:http';
import net from 'node:net';
import { once } from 'node:events';

const probe = net.createServer().listen(0, '127.0.0.1');
await once(probe, 'listening');
const { port } = probe.address();
await once(probe.close(), 'close');

let failures = 2;
const server = http.createServer((req, res) => res.writeHead(failures-- > 0 ? 503 : 200).end('payload'));
for (let attempt = 1; ; attempt++) {
  try {
    const response = await fetch(`http://localhost:${port}/`);
    if (!response.ok) throw new Error(`${response.status} ${response.statusText}`);
    console.log(attempt, await response.text());
    break;
  } catch (error) {
    console.log(attempt, error.message, error.cause?.code);
    if (attempt === 2) server.listen(port);
    await new Promise((resolve) => setTimeout(resolve, 5 * 2 ** attempt));
  }
}
server.close(() => console.log('closed'));
