// A worker has its own globals, modules and copy of process.env, in the same process.
import { Worker, getEnvironmentData, isMainThread, parentPort, setEnvironmentData, threadId, workerData } from 'node:worker_threads';
import { once } from 'node:events';

if (isMainThread) {
  globalThis.marker = 'main';
  process.env.COLOUR = 'red';
  setEnvironmentData('region', { name: 'north' });
  console.log(threadId, parentPort, workerData);
  const worker = new Worker(new URL(import.meta.url), { argv: ['a', 1], workerData: { pid: process.pid } });
  process.on('worker', (started) => console.log('worker event', started === worker));
  console.log((await once(worker, 'message'))[0]);
  console.log(process.env.COLOUR);
} else {
  const colour = process.env.COLOUR;
  process.env.COLOUR = 'blue';
  await new Promise((resolve) => setTimeout(resolve, 5));
  const inner = new Worker('const w = require("worker_threads"); w.parentPort.postMessage(w.threadId)', { eval: true });
  const [innerId] = await once(inner, 'message');
  parentPort.postMessage({
    threadId,
    innerId,
    colour,
    marker: globalThis.marker,
    samePid: workerData.pid === process.pid,
    argv: process.argv.slice(2),
    region: getEnvironmentData('region'),
    send: typeof process.send,
  });
}
