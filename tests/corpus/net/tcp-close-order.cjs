// Handles that close in one turn are told last first, after that turn's immediates.
const net = require('net');

const accepted = [];
const server = net.createServer((socket) => {
  const number = accepted.push(socket);
  socket.on('close', () => {
    console.log('close', number);
    process.nextTick(() => console.log('tick', number));
  });
  if (number < 3) return;
  server.getConnections((error, count) => console.log('connections', count));
  server.close(() => console.log('server closed'));
  accepted.forEach((each) => each.destroy());
  setImmediate(() => console.log('immediate'));
  console.log(process.getActiveResourcesInfo().filter((name) => name === 'TCPServerWrap').length < 2);
});
server.listen(0, '127.0.0.1', () => {
  for (const id of 'abc') net.connect(server.address().port, '127.0.0.1').on('close', () => console.log('client', id));
  new net.Socket().on('close', () => console.log('never connected')).destroy();
  net.connect(server.address().port, '127.0.0.1').on('close', () => console.log('gave up')).destroy();
});
