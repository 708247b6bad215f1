// The first server of most tutorials: routes, a file read, a posted form and a 404.
const fs = require('fs');
const http = require('http');
const querystring = require('querystring');
const url = require('url');

fs.writeFileSync('index.html', '<h1>Home</h1>');
const server = http.createServer();
server.on('request', (req) => console.log('logger', req.method, req.url));
server.on('request', (req, res) => {
  const { pathname, query } = url.parse(req.url, true);
  if (req.method === 'POST') {
    const chunks = [];
    req.on('data', (chunk) => chunks.push(chunk));
    return req.on('end', () => res.end(`Hello ${querystring.parse(Buffer.concat(chunks).toString()).name}`));
  }
  fs.readFile(`.${pathname}`, (error, page) => {
    res.statusCode = error ? 404 : 200;
    res.setHeader('Content-Type', error ? 'text/plain' : 'text/html');
    res.end(error ? http.STATUS_CODES[404] : page + query.x);
  });
  console.log('handler returns');
});

const ask = (path, body) =>
  new Promise((resolve, reject) => {
    const options = { hostname: 'localhost', port: server.address().port, path, method: body ? 'POST' : 'GET' };
    const req = http.request(options, (res) => {
      let text = '';
      res.setEncoding('utf8');
      res.on('data', (chunk) => (text += chunk));
      res.on('end', () => resolve([res.statusCode, res.headers['content-length'], text]));
    });
    req.on('error', reject);
    if (body) req.write(body);
    req.end();
  });
server.listen(0, 'localhost', async () => {
  console.log(await ask('/index.html?x=1'), await ask('/none'), await ask('/form', 'name=Ada+L'));
  server.close();
});
process.on('beforeExit', () => console.log('beforeExit'));
