// The bytes of responses, as a plain socket sees them.
const http = require('http');
const net = require('net');

const routes = {
  '/plain': (res) => res.end('héllo'),
  '/head': (res) => res.writeHead(201, 'Made', { 'X-One': 1, 'Set-Cookie': ['a=1', 'b=2'] }).end('body'),
  '/merged': (res) => res.setHeader('A', 'b').appendHeader('a', 'c').writeHead(404, ['D', 'e']).end(),
  '/empty': (res) => ((res.statusCode = 204), res.end('dropped')),
  '/trailer': (res) => (res.setHeader('Trailer', 'Sum').write('x'), res.addTrailers({ Sum: 1 }), res.end()),
  '/sized': (res) => (res.setHeader('Content-Length', 2).write('a'), res.end(Buffer.from('b'))),
};
const server = http.createServer((req, res) => {
  res.sendDate = false;
  routes[req.url](res);
});
const requests = [
  ...Object.keys(routes).map((path) => `GET ${path} HTTP/1.1\r\nHost: x\r\n\r\n`),
  'HEAD /plain HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n',
  'GET /head HTTP/1.0\r\n\r\n',
  'GET /plain HTTP/1.1\r\nHost: x\r\n\r\nGET /empty HTTP/1.1\r\nHost: x\r\n\r\n',
  'GET /plain HTTP/1.1\r\n\r\n',
  'hello there\n',
  'GET /plain HTTP/1.1\r\nBad Name: x\r\n\r\n',
  `GET /plain HTTP/1.1\r\nHost: x\r\nBig: ${'x'.repeat(20000)}\r\n\r\n`,
  'GET /plain HTTP/1.1\r\nHo',
];
server.listen(0, '127.0.0.1', async () => {
  for (const request of requests) {
    let text = '';
    for await (const chunk of net.connect(server.address().port, '127.0.0.1').end(request)) text += chunk;
    console.log(JSON.stringify(text.replace(/Date: .*/, 'Date')));
  }
  server.close();
});
