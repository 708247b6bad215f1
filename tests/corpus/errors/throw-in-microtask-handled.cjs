// After a handled throw in a queueMicrotask callback, the other microtasks run as normal.
process.on('uncaughtException', (error, origin) => console.log(origin, error.message));
queueMicrotask(() => {
  process.nextTick(() => console.log('tick'));
  throw new Error('microtask');
});
queueMicrotask(() => console.log('next microtask'));
