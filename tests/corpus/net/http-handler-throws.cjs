// A throw in a handler is an uncaught exception, and its request is never answered.
const http = require('http');

process.once('uncaughtException', (error) => console.log('caught', error.message));
process.on('exit', (code) => console.log('exit', code));
const server = http.createServer((req) => {
  process.nextTick(() => console.log('tick of', req.url));
  setImmediate(() => {
    console.log('immediate');
    http.get({ host: '127.0.0.1', port: server.address().port, path: '/second' });
  });
  throw new Error(req.url);
});
server.listen(0, '127.0.0.1', () => {
  http.get({ host: '127.0.0.1', port: server.address().port, path: '/first' }).on('error', () => console.log('never'));
});
