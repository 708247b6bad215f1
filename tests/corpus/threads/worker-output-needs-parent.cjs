// A worker prints through its parent's loop, one write at a time, so later lines fall behind a message.
const { Worker, isMainThread, parentPort, workerData } = require('worker_threads');

if (isMainThread) {
  const gate = new Int32Array(new SharedArrayBuffer(4));
  const worker = new Worker(__filename, { workerData: gate });
  worker.on('online', () => console.log('online'));
  worker.on('message', (message) => console.log('message', message));
  worker.on('exit', () => console.log('exit'));
  Atomics.wait(gate, 0, 0);
  console.log('the worker has logged three times by now');
} else {
  console.log('worker 1');
  console.log('worker 2');
  console.log('worker', 3);
  parentPort.postMessage('posted last');
  Atomics.store(workerData, 0, 1);
  Atomics.notify(workerData, 0);
  const end = Date.now() + 200;
  while (Date.now() < end);
}
