// With allowHalfOpen a server can answer after the end. A reset is an error at the other side.
const net = require('net');

const server = net.createServer({ allowHalfOpen: true }, (socket) => {
  let text = '';
  socket.on('data', (data) => ((text += data) === 'reset' ? socket.resetAndDestroy() : undefined));
  socket.on('end', () => {
    console.log('server end', socket.readyState);
    setTimeout(() => socket.end(text.toUpperCase()), 10);
  });
  socket.on('close', (hadError) => console.log('server close', hadError, socket.bytesRead, socket.bytesWritten));
});

server.listen(0, '127.0.0.1', async () => {
  const client = net.connect(server.address());
  console.log(client.readyState, client.pending, client.connecting);
  client.end('shout');
  for await (const chunk of client) console.log(`${chunk}`, client.readyState, client.remoteAddress);
  console.log('iterated', client.destroyed);

  const second = net.connect(server.address().port, '127.0.0.1', () => second.write('reset'));
  second.on('error', (error) => console.log(error.message));
  second.on('close', (hadError) => {
    console.log('second close', hadError);
    second.write('late', (error) => console.log(error.code));
    server.close();
  });
});
