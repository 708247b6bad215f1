// When both sides have finished, older versions of libuv read the last bytes and the end in one poll.
const net = require('net');

const server = net.createServer({ allowHalfOpen: true }, (socket) => {
  socket.resume().on('end', () => setTimeout(() => socket.end('answer'), 10));
  server.close();
});
server.listen(0, '127.0.0.1', () => {
  const client = net.connect(server.address().port, '127.0.0.1');
  client.on('data', () => setImmediate(() => console.log('immediate')));
  client.on('end', () => console.log('end'));
  client.end('question');
});
