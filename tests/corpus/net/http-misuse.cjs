// The classic mistakes: headers after the body, a write after the end, bad names and values.
const http = require('http');

function attempt(action) {
  try {
    action();
  } catch (error) {
    console.log(error.name, error.code, error.message);
  }
}
const server = http.createServer((req, res) => {
  attempt(() => res.setHeader('bad name', 1));
  attempt(() => res.setHeader('a', undefined));
  attempt(() => res.setHeader('a', 'x\ny'));
  attempt(() => res.writeHead(42));
  attempt(() => res.write({ not: 'text' }));
  attempt(() => res.end(42));
  res.on('error', (error) => console.log('res error', error.code));
  res.end('first');
  attempt(() => res.setHeader('late', 1));
  attempt(() => res.writeHead(500));
  res.end('second');
  res.write('third', (error) => console.log('write callback', error.code));
});
attempt(() => http.get('not a url'));
attempt(() => http.get('https://127.0.0.1/'));
attempt(() => http.request({ path: '/a b' }));
attempt(() => http.request({ method: 'a b' }));
server.listen(0, '127.0.0.1', () => {
  attempt(() => server.listen(0));
  http.get({ host: '127.0.0.1', port: server.address().port }, (res) => {
    res.on('data', (data) => console.log(`${data}`)).on('end', () => server.close());
  });
});
