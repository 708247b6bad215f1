// close() waits for a request that never ends, until closeAllConnections() cuts it off.
const http = require('http');
const net = require('net');

const server = http.createServer(() => {
  server.close(() => console.log('server closed'));
  console.log('closing');
  setTimeout(() => {
    console.log('forcing');
    server.closeAllConnections();
  }, 150);
});
server.listen(0, '127.0.0.1', () => {
  const { port } = server.address();
  net.connect(port, '127.0.0.1').on('close', () => console.log('silent client closed'));
  http.get({ host: '127.0.0.1', port }).on('error', (error) => {
    console.log(error.message);
    http.get({ host: '127.0.0.1', port }).on('error', (second) => console.log(second.code));
  });
});
