import { parentPort } from 'node:worker_threads';

parentPort.once('message', function addSeven(arrays) {
  for (const array of arrays) Atomics.add(array, 0, 7);
});
