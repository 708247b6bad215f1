// Heavy work in a worker leaves the main thread's timers on time.
const { Worker, isMainThread, parentPort } = require('worker_threads');

if (isMainThread) {
  const worker = new Worker(__filename);
  worker.on('message', (message) => {
    console.log(message);
    if (message !== 'working') return;
    setTimeout(() => console.log('main timer, while the worker is busy'), 20);
  });
  worker.on('exit', (code) => console.log('exit', code));
} else {
  parentPort.postMessage('working');
  const end = Date.now() + 400;
  while (Date.now() < end);
  parentPort.postMessage('done');
}
