// After a handled throw, the thrower's ticks still run before a timer of another list.
process.on('uncaughtException', (error) => console.log('handler', error.message));
setTimeout(() => {
  process.nextTick(() => console.log('tick'));
  throw new Error('first list');
}, 1);
setTimeout(() => console.log('second list'), 50);
for (const until = Date.now() + 70; Date.now() < until; );
