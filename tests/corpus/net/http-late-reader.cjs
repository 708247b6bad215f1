// A body waits in its stream until someone reads it, on either side.
const http = require('http');

const server = http.createServer((req, res) => {
  setTimeout(() => {
    console.log('server reads', req.complete, req.readableLength);
    req.on('readable', () => console.log('read', `${req.read()}`));
    req.on('end', () => res.end('reply'));
  }, 100);
});
server.listen(0, '127.0.0.1', () => {
  const options = { host: '127.0.0.1', port: server.address().port, method: 'POST', agent: false };
  const req = http.request(options, (res) => {
    console.log('response', res.complete);
    process.nextTick(() => console.log('tick', res.complete));
    res.on('close', () => console.log('res close'));
    setTimeout(() => {
      console.log('client reads', res.readableLength);
      res.setEncoding('utf8').on('data', console.log).on('end', () => server.close(() => console.log('closed')));
    }, 100);
  });
  req.on('close', () => console.log('req close')).end('question');
});
