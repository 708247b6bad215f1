// With maxSockets, requests wait their turn for a socket.
const http = require('http');
const { AsyncLocalStorage } = require('async_hooks');

const storage = new AsyncLocalStorage();
const server = http.createServer((req, res) => {
  console.log('serving', req.url, req.headers.connection);
  res.end(req.url);
});
server.on('connection', () => console.log('connection'));
const count = (lists) => Object.values(lists).flat().length;

function batch(options) {
  const agent = new http.Agent(options);
  const get = (path) =>
    new Promise((resolve) => {
      http.get({ host: '127.0.0.1', port: server.address().port, path, agent }, (res) => {
        console.log('got', path, storage.getStore());
        res.resume().on('end', resolve);
      });
    });
  const all = ['/1', '/2', '/3', '/4', '/5'].map((path) => storage.run(`store${path}`, get, path));
  console.log('sockets', count(agent.sockets), 'waiting', count(agent.requests));
  return Promise.all(all).then(() => {
    console.log('free', count(agent.freeSockets));
    agent.destroy();
  });
}
server.listen(0, '127.0.0.1', async () => {
  await batch({ keepAlive: true, maxSockets: 2 });
  await batch({ maxSockets: 1 });
  await batch({});
  server.close();
});
