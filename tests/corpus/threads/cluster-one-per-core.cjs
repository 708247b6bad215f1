// Each worker has its own memory, and the primary shuts them all down.
const cluster = require('node:cluster');

let counter = 0;
if (cluster.isPrimary) {
  const replies = [];
  const exits = [];
  for (let n = 0; n < 3; n++) cluster.fork().on('online', function () { this.send({ add: this.id }); });
  cluster.on('message', (worker, total) => {
    if (replies.push(total) < 3) return;
    console.log(replies.sort(), counter);
    cluster.disconnect(() => console.log('disconnected', Object.keys(cluster.workers)));
  });
  cluster.on('exit', (worker, code) => exits.push(code));
  process.on('exit', () => console.log(exits));
} else {
  process.on('message', ({ add }) => process.send((counter += add)));
}
