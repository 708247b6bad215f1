// A GET whose request and response nobody reads.
const http = require('http');

const watch = (name, emitter, types) => types.forEach((type) => emitter.on(type, () => console.log(name, type)));
const server = http.createServer((req, res) => {
  watch('req', req, ['resume', 'end', 'close']);
  watch('res', res, ['finish', 'close']);
  setTimeout(() => console.log('timeout'), 200);
  setImmediate(() => console.log('immediate'));
  Promise.resolve().then(() => console.log('promise', req.complete));
  res.end('hello');
  process.nextTick(() => console.log('tick'));
  console.log('handler end', res.writableEnded, res.writableFinished, res.headersSent);
});
server.listen(0, '127.0.0.1', () => {
  const req = http.get(`http://127.0.0.1:${server.address().port}/`);
  watch('client', req, ['socket', 'finish', 'close']);
  req.on('close', () => server.close(() => console.log('server closed')));
});
