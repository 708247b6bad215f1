const http = require('http');

const server = http.createServer(function handle(req, res) {
  console.log('request', req.url);
  setTimeout(function respond() {
    console.log('answered');
    res.end('hello');
  }, 500);
});
server.listen(3000, () => console.log('listening'));

process.on('SIGTERM', function shutDown() {
  console.log('SIGTERM');
  server.close(() => console.log('closed'));
});
