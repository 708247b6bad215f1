const { Worker } = require('node:worker_threads');

const worker = new Worker('./worker.js');

worker.once('message', function onStart(pid) {
  console.log('same process:', pid === process.pid);
  setTimeout(() => console.log('main is free'), 20);
  worker.on('message', (result) => console.log(result));
});

worker.on('exit', (code) => console.log('exit code', code));
