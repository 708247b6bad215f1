// One busy handler holds up every other request, and the timers.
const http = require('http');

const server = http.createServer((req, res) => {
  console.log('start', req.url);
  if (req.url === '/block') {
    setTimeout(() => console.log('timer, late'), 20);
    for (const until = Date.now() + 200; Date.now() < until; );
  }
  res.end(req.url);
  console.log('end', req.url);
});
server.listen(0, '127.0.0.1', () => {
  let open = 3;
  for (const path of ['/block', '/quick', '/quicker']) {
    http.get({ host: '127.0.0.1', port: server.address().port, path }, (res) => {
      res.on('data', (data) => console.log('client got', `${data}`));
      res.on('end', () => --open === 0 && server.close());
    });
  }
});
