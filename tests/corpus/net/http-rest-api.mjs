// A small JSON API, called with http.request.
import http from 'node:http';
import { once } from 'node:events';
import { json } from 'node:stream/consumers';

const users = [];
const server = http.createServer(async (req, res) => {
  const url = new URL(req.url, `http://${req.headers.host}`);
  console.log(req.method, url.pathname, req.httpVersion, { ...req.headers, host: '' }, req.socket.remoteAddress);
  if (req.method === 'POST') users.push(await json(req));
  res.writeHead(url.pathname === '/users' ? 200 : 404, { 'Content-Type': 'application/json' });
  res.end(JSON.stringify(users));
});
await once(server.listen(0), 'listening');
console.log(server.address().address, server.address().family);

for (const [method, path, body] of [['POST', '/users', '{"name":"Zoë"}'], ['GET', '/users?all'], ['DELETE', '/none']]) {
  const req = http.request({ port: server.address().port, method, path, auth: 'a:b', headers: { 'X-List': ['1', '2'] } });
  const [res] = await once(req.end(body), 'response');
  console.log(res.statusCode, res.statusMessage, Object.keys(res.headers), await json(res), req.reusedSocket);
}
server.close(() => console.log('closed'));
