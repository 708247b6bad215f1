// The primary replaces a worker that has died.
const cluster = require('cluster');

if (cluster.isMaster) {
  console.log('isPrimary', cluster.isPrimary);
  cluster.on('message', (worker, message) => {
    console.log(`${worker.id} says`, message);
    worker.kill();
  });
  cluster.on('exit', (worker, code, signal) => {
    console.log(`${worker.id} died`, worker.id < 3 ? [code, signal] : '', worker.isDead(), worker.exitedAfterDisconnect);
    if (worker.id < 3) cluster.fork();
  });
  cluster.fork();
} else if (cluster.worker.id === 1) {
  throw new Error('crash');
} else if (cluster.worker.id === 2) {
  cluster.worker.disconnect();
} else {
  process.send({ workers: typeof cluster.workers, variable: process.env.NODE_UNIQUE_ID });
}
