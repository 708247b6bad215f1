process.on('unhandledRejection', (error) => {
  console.log('unhandled:', error.message);
});
process.on('uncaughtException', (error) => {
  console.log('uncaught:', error.message);
});

const first = Promise.reject(new Error('first'));
queueMicrotask(function soon() {
  first.catch(() => console.log('in time'));
});

const second = Promise.reject(new Error('second'));
setImmediate(function later() {
  second.catch(() => console.log('too late'));
});

setImmediate(function fail() {
  throw new Error('third');
});
process.on('exit', (code) => console.log('exit code', code));
