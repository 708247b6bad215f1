// Atomics.wait stops the loop, waitAsync does not, and a spin sees what another thread writes.
const { Worker, isMainThread, workerData } = require('worker_threads');

if (isMainThread) {
  const cells = new Int32Array(new SharedArrayBuffer(16));
  setTimeout(() => console.log('timer, late'), 1);
  console.log(Atomics.wait(cells, 0, 1), Atomics.wait(cells, 0, 0, 30));

  const alive = setInterval(() => {}, 1000);
  const brief = Atomics.waitAsync(cells, 3, 0, 20);
  console.log(brief, Atomics.waitAsync(cells, 3, 1));
  brief.value.then(async (result) => {
    console.log(result);
    const { value } = Atomics.waitAsync(cells, 0, 0);
    new Worker(__filename, { workerData: cells });
    console.log(await value);
    Atomics.store(cells, 1, 1);
    while (Atomics.load(cells, 2) === 0);
    console.log('woken by the worker:', cells[2]);
    clearInterval(alive);
  });
} else {
  const woken = Atomics.notify(workerData, 0);
  while (Atomics.load(workerData, 1) === 0);
  Atomics.store(workerData, 2, woken);
}
