// A parent accepts a connection, and its child answers it.
const net = require('net');

if (process.send) {
  process.once('message', (name, socket) => socket.end(`the child got a ${name}`));
} else {
  const child = require('child_process').fork(__filename);
  const server = net.createServer({ pauseOnConnect: true }, (socket) => child.send('socket', socket));
  server.listen(0, '127.0.0.1', () => {
    net.connect(server.address().port, '127.0.0.1').on('data', (chunk) => {
      console.log(`${chunk}`);
      server.close();
    });
  });
}
