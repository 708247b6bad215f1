// A server answers a quick request while a worker hashes for a slow one.
const { Worker, isMainThread, parentPort } = require('worker_threads');

if (isMainThread) {
  const server = require('http').createServer((request, response) => {
    if (request.url === '/quick') return response.end('quick');
    const worker = new Worker(__filename);
    worker.once('message', (key) => response.end(`slow ${key}`));
    get('/quick').then(() => worker.postMessage('salt'));
  });
  const get = (path) =>
    fetch(`http://127.0.0.1:${server.address().port}${path}`)
      .then((response) => response.text())
      .then(console.log);
  server.listen(0, () => get('/slow').then(() => server.close()));
} else {
  parentPort.onmessage = ({ data }) => {
    require('crypto').pbkdf2('secret', data, 10, 4, 'sha256', (error, key) => {
      parentPort.postMessage(key.toString('hex'));
      parentPort.onmessage = null;
    });
  };
}
