// A server closes a connection that stays idle, and the next request opens another.
const http = require('http');

const server = http.createServer({ keepAliveTimeout: 100 }, (req, res) => res.end());
server.maxRequestsPerSocket = 2;
server.on('connection', (socket) => {
  console.log('connection');
  socket.on('timeout', () => console.log('idle')).on('close', () => console.log('closed'));
});
server.listen(0, '127.0.0.1', () => {
  const client = require('net').connect(server.address().port, '127.0.0.1');
  client.write('GET / HTTP/1.1\r\nHost: h\r\n\r\n');
  client.on('data', (data) => console.log(`${data}`.match(/Keep-Alive.*/)[0]));
  client.on('close', () => {
    http.get({ host: '127.0.0.1', port: server.address().port }, (res) => {
      console.log(res.headers.connection);
      res.resume().socket.on('close', () => server.close(() => console.log('done')));
    });
  });
});
