// A busy parent gets a finished worker's messages with its exit, ahead of 'online' and with no ticks between.
const { Worker, isMainThread, parentPort, workerData } = require('worker_threads');

if (isMainThread) {
  const gate = new Int32Array(new SharedArrayBuffer(4));
  const worker = new Worker(__filename, { workerData: gate });
  worker.on('online', () => console.log('online'));
  worker.on('message', (n) => {
    console.log('message', n);
    process.nextTick(() => console.log('tick', n));
  });
  worker.on('exit', () => console.log('exit'));
  Atomics.wait(gate, 0, 0);
  const end = Date.now() + 400;
  while (Date.now() < end);
} else {
  parentPort.postMessage(1);
  parentPort.postMessage(2);
  Atomics.store(workerData, 0, 1);
  Atomics.notify(workerData, 0);
}
