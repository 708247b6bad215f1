// Of two requests made together, the one without a body gets the first connection, and is served first.
const http = require('http');

const server = http.createServer((request, response) => {
  console.log(request.method, 'on connection', request.socket.number);
  request.pipe(response);
});
let connections = 0;
server.on('connection', (socket) => (socket.number = ++connections));
server.listen(0, '127.0.0.1', async () => {
  const url = `http://127.0.0.1:${server.address().port}`;
  const responses = await Promise.all([fetch(url, { method: 'POST', body: 'one' }), fetch(url)]);
  for (const response of responses) console.log(JSON.stringify(await response.text()));

  const controller = new AbortController();
  const aborted = fetch(url, { method: 'PUT', body: 'two', signal: controller.signal });
  controller.abort();
  console.log(await aborted.catch((error) => error.name));
  server.close();
});
