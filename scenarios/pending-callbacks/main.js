const net = require('node:net');

const server = net.createServer(function accept() {
  server.close();
});

server.listen(0, '127.0.0.1', function onListen() {
  const { port } = server.address();
  const socket = net.connect(port, '127.0.0.1');

  socket.on('connect', function onConnect() {
    setImmediate(() => console.log('immediate'));
    socket.end(() => console.log('socket ended'));
    process.nextTick(() => console.log('tick'));
  });
});
