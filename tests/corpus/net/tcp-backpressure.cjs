// A writer that outruns its reader is told to wait, and hears `drain` once the reader catches up.
const net = require('net');

const server = net.createServer((socket) => {
  let total = 0;
  setTimeout(() => {
    console.log('reader starts');
    socket.on('data', (data) => (total += data.length));
  }, 150);
  socket.on('end', () => {
    console.log('read', total);
    server.close();
  });
});
server.listen(0, '127.0.0.1', () => {
  const client = net.connect(server.address().port, '127.0.0.1', () => {
    console.log('small', client.write('x'));
    console.log('large', client.write(Buffer.alloc(12_000_000), () => console.log('large written')));
    client.once('drain', () => {
      console.log('drain', client.writableLength);
      client.end();
    });
  });
});
