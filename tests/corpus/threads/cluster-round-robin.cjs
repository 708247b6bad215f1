// The primary hands connections to its workers in turn.
const cluster = require('cluster');
const http = require('http');
const { once } = require('events');

function get(port) {
  return new Promise((resolve) => {
    http.get({ host: '127.0.0.1', port, agent: false }, (response) => response.on('data', (chunk) => resolve(`${chunk}`)));
  });
}

if (cluster.isMaster) {
  (async () => {
    const ports = [];
    for (let n = 0; n < 2; n++) {
      const worker = cluster.fork();
      const [{ port, ...rest }] = await once(worker, 'listening');
      console.log('listening', worker.id, worker.state, rest);
      ports.push(port);
    }
    console.log('one port', ports[0] === ports[1]);
    for (let n = 0; n < 4; n++) {
      console.log(await get(ports[0]));
      await new Promise((resolve) => setTimeout(resolve, 30));
    }
    for (const worker of Object.values(cluster.workers)) {
      worker.on('disconnect', () => console.log('disconnect', worker.id));
      console.log('exit', await once(worker.disconnect(), 'exit'), worker.exitedAfterDisconnect);
    }
  })();
} else {
  let served = 0;
  http.createServer((request, response) => response.end(`worker ${cluster.worker.id}, request ${++served}`)).listen(0, '127.0.0.1');
}
