// Past maxConnections a server drops what it accepts.
const net = require('net');

const server = net.createServer((socket) => socket.pipe(socket));
server.maxConnections = 1;
server.on('drop', (peer) => console.log('drop', peer.remoteAddress, peer.localFamily));
server.listen(0, '127.0.0.1', () => {
  const first = net.connect(server.address().port, '127.0.0.1');
  const second = net.connect(server.address().port, '127.0.0.1');
  second.on('close', () => {
    console.log('second closed');
    first.end('echo');
  });
  first.on('data', (data) => console.log(`${data}`)).on('close', () => server.close(() => console.log('done')));
});
