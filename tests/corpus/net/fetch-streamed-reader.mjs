// A reader gets each piece of a body as it is written, and a race with a timer gives up on a slow one.
import http from 'node:http';
import { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';

const server = http.createServer(async (req, res) => {
  if (req.url === '/slow') return setTimeout(() => res.end('late'), 500);
  for (const word of ['one', 'two']) res.write(word), await sleep(120);
  res.end();
});
await new Promise((resolve) => server.listen(0, resolve));
const base = `http://localhost:${server.address().port}`;

const response = await fetch(base);
const reader = response.body.getReader();
for (let piece; !(piece = await reader.read()).done; ) console.log(new TextDecoder().decode(piece.value));
console.log(response.bodyUsed, await response.text().catch((error) => error.message));
for await (const chunk of Readable.fromWeb((await fetch(base)).body)) console.log(chunk);

const slow = fetch(`${base}/slow`).then((late) => late.text());
console.log(await Promise.race([slow, sleep(100, 'timed out')]));
console.log(await Promise.allSettled([slow, fetch(`${base}/slow`, { signal: AbortSignal.timeout(50) }).catch((error) => error.name)]));
server.close();
