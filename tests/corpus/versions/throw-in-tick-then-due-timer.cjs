// The ticks left by one that throws wait for the next checkpoint, and a due timer comes first.
process.on('uncaughtException', (error) => console.log('handler', error.message));
setTimeout(() => console.log('timer'), 1);
process.nextTick(() => {
  throw new Error('tick 1');
});
process.nextTick(() => console.log('tick 2'));
for (const until = Date.now() + 10; Date.now() < until; );
