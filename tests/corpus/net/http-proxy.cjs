// A proxy pipes a request to another server, and the response back.
const http = require('http');

const origin = http.createServer((req, res) => {
  let body = '';
  req.on('data', (chunk) => (body += chunk)).on('end', () => res.writeHead(202, { 'x-seen': req.url }).end(`<${body}>`));
});
const proxy = http.createServer((req, res) => {
  const options = { host: '127.0.0.1', port: origin.address().port, path: req.url, method: req.method, headers: req.headers };
  req.pipe(http.request(options, (reply) => reply.pipe(res.writeHead(reply.statusCode, reply.headers))));
  res.on('finish', () => console.log('proxied', res.statusCode));
});
origin.listen(0, () =>
  proxy.listen(0, async () => {
    const response = await fetch(`http://localhost:${proxy.address().port}/a?b`, { method: 'PUT', body: 'data' });
    console.log(response.status, response.headers.get('x-seen'), await response.text());
    proxy.close(() => console.log('proxy closed'));
    origin.close(() => console.log('origin closed'));
  }),
);
