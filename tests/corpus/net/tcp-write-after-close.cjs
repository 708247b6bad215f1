// Writing to a peer that has gone: the first write succeeds, and a later one fails.
const net = require('net');

const server = net.createServer((socket) => socket.destroy());
server.listen(0, '127.0.0.1', () => {
  const port = server.address().port;
  const open = net.connect({ port, host: '127.0.0.1', allowHalfOpen: true });
  open.on('error', (error) => console.log('error', error.code, error.syscall));
  open.on('end', () => {
    open.write('one', (error) => console.log('one', error?.code));
    setTimeout(() => open.write('two', (error) => console.log('two', error?.code)), 50);
  });
  open.on('close', () => {
    const usual = net.connect(port, '127.0.0.1');
    usual.on('error', (error) => console.log('error', error.code));
    usual.on('finish', () => usual.write('late', (error) => console.log('late', error.code, error.message)));
    usual.on('close', (hadError) => server.close(() => console.log('done', hadError)));
  });
});
