// When the last immediate of a batch throws, those that it queued run in the same check phase, before a due timer.
process.on('uncaughtException', (error) => console.log('handler', error.message));
setImmediate(() => {
  setImmediate(() => console.log('new immediate'));
  setTimeout(() => console.log('timer'), 1);
  process.nextTick(() => console.log('tick'));
  for (const until = Date.now() + 10; Date.now() < until; );
  throw new Error('last');
});
