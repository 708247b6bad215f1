// A lock made of compareExchange, wait and notify makes a plain read and write safe.
const { Worker, isMainThread, workerData } = require('worker_threads');

const [LOCK, TOTAL] = [0, 1];
if (isMainThread) {
  const shared = new Int32Array(new SharedArrayBuffer(8));
  let running = 3;
  for (let n = 0; n < 3; n++) {
    new Worker(__filename, { workerData: shared }).on('exit', () => --running || console.log('total', shared[TOTAL]));
  }
} else {
  for (let n = 0; n < 5; n++) {
    while (Atomics.compareExchange(workerData, LOCK, 0, 1) !== 0) Atomics.wait(workerData, LOCK, 1);
    const before = workerData[TOTAL];
    const end = Date.now() + 3;
    while (Date.now() < end);
    workerData[TOTAL] = before + 1;
    Atomics.store(workerData, LOCK, 0);
    Atomics.notify(workerData, LOCK, 1);
  }
}
