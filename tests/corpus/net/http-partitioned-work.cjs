// Work that is cut up with setImmediate lets another request through. Cut up with ticks, it does not.
const http = require('http');

const server = http.createServer((req, res) => {
  if (req.url === '/ping') return console.log('ping served'), res.end();
  get('/ping');
  const later = req.url === '/immediate' ? setImmediate : process.nextTick;
  (function step(count) {
    console.log(req.url, count);
    if (count < 5) later(step, count + 1);
    else res.end();
  })(0);
});
const get = (path) =>
  new Promise((resolve) =>
    http.get({ host: '127.0.0.1', port: server.address().port, path, agent: false }, (res) => res.resume().on('end', resolve)),
  );
server.listen(0, '127.0.0.1', async () => {
  await get('/immediate');
  await get('/tick');
  setTimeout(() => server.close(), 100);
});
