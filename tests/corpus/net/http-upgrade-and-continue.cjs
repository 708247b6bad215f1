// 100 Continue comes before the body, and an upgrade hands the socket over.
const http = require('http');

const server = http.createServer((req, res) => req.pipe(res));
server.on('upgrade', (req, socket, head) => {
  console.log('upgrade', req.headers.upgrade, head.length);
  socket.write('HTTP/1.1 101 Switching Protocols\r\nConnection: Upgrade\r\nUpgrade: echo\r\n\r\nhi');
  socket.pipe(socket);
});
server.listen(0, '127.0.0.1', () => {
  const target = { host: '127.0.0.1', port: server.address().port };
  const req = http.request({ ...target, method: 'POST', headers: { Expect: '100-continue' } });
  req.on('information', (info) => console.log('information', info.statusCode));
  req.on('continue', () => (console.log('continue'), req.end('payload')));
  req.on('response', (res) => {
    res.on('data', (data) => console.log(`${data}`));
    res.on('end', () => {
      const second = http.get({ ...target, headers: { Connection: 'Upgrade', Upgrade: 'echo' } });
      second.on('close', () => console.log('request close'));
      second.on('upgrade', (reply, socket, head) => {
        console.log(reply.statusCode, `${head}`);
        socket.end('raw').on('data', (data) => console.log(`${data}`));
        socket.on('close', () => server.close(() => console.log('closed')));
      });
    });
  });
});
