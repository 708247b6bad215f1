// A worker's script runs in the poll phase: its immediate beats its timer, and a message that was waiting.
const { Worker, isMainThread, parentPort } = require('worker_threads');

if (isMainThread) {
  const worker = new Worker(__filename);
  worker.postMessage('early');
  worker.on('message', (order) => console.log(order.join(', ')));
} else {
  const order = [];
  setTimeout(() => order.push('timeout'), 0);
  setImmediate(() => order.push('immediate'));
  Promise.resolve().then(() => order.push('promise'));
  process.nextTick(() => order.push('tick'));
  parentPort.once('message', (text) => order.push(text));
  process.on('exit', () => parentPort.postMessage(order));
  const end = Date.now() + 5;
  while (Date.now() < end);
}
