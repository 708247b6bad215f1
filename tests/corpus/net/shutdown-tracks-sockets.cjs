// The older way to shut down: keep a set of sockets, end them on a signal, and force the exit after a while.
const net = require('net');
const { promisify } = require('util');

const sockets = new Set();
const server = net.createServer((socket) => {
  sockets.add(socket.once('close', () => console.log('left', (sockets.delete(socket), sockets.size))));
  if (sockets.size === 2) process.kill(process.pid, 'SIGINT');
});
for (const signal of ['SIGINT', 'SIGTERM']) {
  process.on(signal, async () => {
    console.log(signal);
    const force = setTimeout(() => process.exit(1), 2000);
    const closed = promisify(server.close.bind(server))();
    for (const socket of sockets) socket.end('bye');
    await closed;
    clearTimeout(force);
    console.log('clean');
  });
}
server.listen(0, '127.0.0.1', () => {
  for (const name of ['a', 'b']) {
    const client = net.connect(server.address().port, '127.0.0.1');
    client.on('data', (data) => console.log(name, `${data}`)).on('close', () => console.log(name, 'closed'));
  }
});
