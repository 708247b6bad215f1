// A store follows its work through every queue, and into the handler of its uncaught exception.
const { AsyncLocalStorage } = require('async_hooks');

const storage = new AsyncLocalStorage();
const log = (where) => console.log(where, storage.getStore());
process.on('uncaughtException', () => log('uncaughtException'));
process.on('unhandledRejection', () => log('unhandledRejection'));
process.on('exit', () => log('exit'));

const snapshot = storage.run('request', () => {
  process.nextTick(log, 'tick');
  queueMicrotask(() => log('microtask'));
  Promise.reject(new Error('rejected'));
  require('fs').stat(__filename, () => {
    log('stat');
    const interval = setInterval(() => {
      clearInterval(interval);
      throw new Error('thrown');
    }, 1);
  });
  return AsyncLocalStorage.snapshot();
});
process.nextTick(log, 'outside');
snapshot(log, 'snapshot');
