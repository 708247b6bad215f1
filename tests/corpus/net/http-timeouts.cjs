// A client's timeout only tells, and a server's closes the socket.
const http = require('http');

const server = http.createServer((req, res) => {
  console.log('request', req.url);
  res.on('close', () => console.log('res close', req.url, res.writableFinished));
});
server.listen(0, '127.0.0.1', () => {
  const base = `http://127.0.0.1:${server.address().port}`;
  const req = http.get(`${base}/client`, { timeout: 300 });
  req.on('timeout', () => {
    console.log('client timeout', req.destroyed);
    req.destroy();
  });
  req.on('error', (error) => {
    console.log(error.code, error.message);
    server.setTimeout(300);
    http.get(`${base}/server`).on('error', (second) => {
      console.log(second.code, second.message);
      server.close(() => console.log('closed'));
    });
  });
});
