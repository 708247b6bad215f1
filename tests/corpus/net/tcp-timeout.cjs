// A socket's timeout only tells: it counts from the latest activity and closes nothing.
const net = require('net');

const server = net.createServer((socket) => {
  socket.setTimeout(400).on('timeout', () => {
    console.log('server timeout, destroyed', socket.destroyed);
    socket.end('too slow');
  });
  socket.on('data', (data) => console.log('server got', `${data}`));
});
server.listen(0, 'localhost', () => {
  const client = net.createConnection({ port: server.address().port }, () => {
    setTimeout(() => client.write('still here'), 200);
    setTimeout(() => console.log('500 ms'), 500);
  });
  client.on('lookup', (error, address, family, host) => console.log('lookup', error, address, family, host));
  client.on('data', (data) => console.log('client got', `${data}`));
  client.on('end', () => server.close(() => console.log('closed')));
});
