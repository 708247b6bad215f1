// From a socket's callback an immediate always beats a timer, and `close` comes between them.
const net = require('net');

const server = net.createServer((socket) => {
  socket.on('data', () => {
    setTimeout(() => console.log('timeout'), 0);
    setImmediate(() => console.log('immediate'));
    socket.on('close', () => console.log('close')).destroy();
    Promise.resolve().then(() => console.log('promise'));
    process.nextTick(() => console.log('tick'));
    server.close(() => console.log('server close'));
  });
});
server.listen(0, () => {
  console.log('listening');
  net.connect(server.address().port).on('error', () => {}).write('x');
});
Promise.resolve().then(() => console.log('first promise'));
process.nextTick(() => console.log('first tick'));
