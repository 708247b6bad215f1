const express = require('express');

const app = express();
app.use(express.json());
app.get('/', (request, response) => response.send('Hello World!'));
app.post('/echo/:name', (request, response) => response.status(201).json({ ...request.params, ...request.body }));

const server = app.listen(0, '127.0.0.1', async () => {
  const base = `http://127.0.0.1:${server.address().port}`;
  const post = { method: 'POST', headers: { 'content-type': 'application/json' }, body: '{"turn":1}' };
  for (const [route, options] of [['/'], ['/echo/poll', post]]) {
    const response = await fetch(base + route, options);
    console.log(response.status, response.headers.get('etag'), await response.text());
  }
  server.close();
});
