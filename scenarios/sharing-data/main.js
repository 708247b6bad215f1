const { Worker } = require('node:worker_threads');

const copied = new Int32Array(1);
const moved = new Int32Array(1);
const shared = new Int32Array(new SharedArrayBuffer(4));

const worker = new Worker('./worker.js');
worker.postMessage([copied, moved, shared], [moved.buffer]);
console.log('moved has length', moved.length);

worker.on('exit', function onExit() {
  console.log('copied holds', copied[0]);
  console.log('shared holds', Atomics.load(shared, 0));
});
