// A task that takes too long is terminated, and progress messages arrive before then.
const { Worker, isMainThread, parentPort, workerData } = require('worker_threads');

function runTask(steps) {
  return new Promise((resolve, reject) => {
    const worker = new Worker(__filename, { workerData: { steps } });
    let timer;
    worker.on('message', ({ type, value }) => {
      timer ??= setTimeout(() => worker.terminate().then((code) => reject(new Error(`timed out, code ${code}`))), 600);
      if (type === 'progress') return console.log('progress', value);
      clearTimeout(timer);
      resolve(value);
    });
  });
}

if (isMainThread) {
  runTask(2)
    .then(console.log)
    .then(() => runTask(Infinity))
    .catch((error) => console.log(error.message));
} else {
  for (let step = 1; step <= workerData.steps; step++) {
    if (step <= 2) parentPort.postMessage({ type: 'progress', value: step });
    for (const end = Date.now() + 10; Date.now() < end; );
  }
  parentPort.postMessage({ type: 'result', value: 'finished' });
}
