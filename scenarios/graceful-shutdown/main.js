const http = require('node:http');

const server = http.createServer(function handle(req, res) {
  console.log('request starts');
  // Stands for the signal that a deployment sends.
  process.kill(process.pid, 'SIGTERM');
  setTimeout(function respond() {
    console.log('request answered');
    res.end();
  }, 200);
});

process.on('SIGTERM', function shutDown() {
  console.log('SIGTERM');
  server.close(() => console.log('server closed'));
});
process.on('exit', () => console.log('exit'));

server.listen(0, '127.0.0.1', function sendRequest() {
  const { port } = server.address();
  http.get({ host: '127.0.0.1', port, agent: false });
});
