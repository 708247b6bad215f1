// close() drops idle connections at once, but one that becomes idle later stays until its client lets go.
const http = require('http');

const agent = new http.Agent({ keepAlive: true });
const server = http.createServer((req, res) => setTimeout(() => res.end(req.url), req.url === '/slow' ? 300 : 0));
server.on('connection', (socket) => socket.on('close', () => console.log('server side closed')));
const get = (path, done) =>
  http.get({ host: '127.0.0.1', port: server.address().port, path, agent }, (res) =>
    res.resume().on('end', () => (console.log('answered', path), done())),
  );

process.on('SIGTERM', () => {
  console.log('shutting down');
  server.close(() => {
    console.log('server closed');
    process.exit(0);
  });
  setTimeout(() => process.exit(1), 3000).unref();
});
process.on('exit', (code) => console.log('exit', code));
server.listen(0, '127.0.0.1', () => {
  get('/slow', () => setTimeout(() => (console.log('client lets go'), agent.destroy()), 150));
  get('/quick', () => process.kill(process.pid, 'SIGTERM'));
});
