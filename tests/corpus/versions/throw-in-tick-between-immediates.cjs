// A tick that throws between two immediates leaves the rest of its queue for after the second.
process.on('uncaughtException', (error) => console.log('handler', error.message));
setImmediate(() => {
  process.nextTick(() => {
    throw new Error('tick 1');
  });
  process.nextTick(() => console.log('tick 2'));
  Promise.resolve().then(() => console.log('then'));
});
setImmediate(() => console.log('immediate 2'));
setImmediate(() => console.log('immediate 3'));
