const { parentPort } = require('worker_threads');

const fib = (n) => (n < 2 ? n : fib(n - 1) + fib(n - 2));
parentPort.on('message', (n) => {
  parentPort.postMessage(n < 0 ? { error: new RangeError('negative') } : { result: fib(n) });
});
