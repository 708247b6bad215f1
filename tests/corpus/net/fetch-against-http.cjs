// The first fetch has its parser to compile, which is usually done before a later request with http is sent.
const http = require('http');

const server = http.createServer((req, res) => {
  console.log('server', req.url);
  res.end();
});
server.listen(0, '127.0.0.1', async () => {
  const base = `http://127.0.0.1:${server.address().port}`;
  const get = (path) => new Promise((resolve) => http.get(base + path, (res) => resolve(res.resume())));
  await Promise.all([fetch(`${base}/fetch`), get('/http')]);
  server.close();
});
