// A server on a path, which starts paused and frames its messages by length.
const net = require('net');

const frame = (text) => Buffer.concat([Buffer.from([text.length]), Buffer.from(text)]);
const server = net.createServer({ pauseOnConnect: true }, (socket) => {
  console.log('paused', socket.isPaused(), socket.address(), socket.remoteAddress);
  socket.on('readable', () => {
    for (let size; (size = socket.read(1)); ) console.log('message', `${socket.read(size[0])}`);
  });
  socket.on('close', () => server.close(() => console.log('closed')));
});
server.listen('app.sock', () => {
  console.log(server.address());
  const client = net.connect('app.sock', () => {
    client.cork();
    for (const text of ['one', 'three']) client.write(frame(text));
    console.log(client.writableLength, client.bytesWritten);
    process.nextTick(() => client.end());
  });
  client.on('close', () => console.log('client closed'));
});
