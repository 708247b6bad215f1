// A tick that throws between two timers leaves the rest of its queue for after the second.
process.on('uncaughtException', (error) => console.log('handler', error.message));
setTimeout(() => {
  process.nextTick(() => {
    throw new Error('tick 1');
  });
  process.nextTick(() => console.log('tick 2'));
}, 1);
setTimeout(() => console.log('timer 2'), 1);
setTimeout(() => console.log('timer 3'), 1);
for (const until = Date.now() + 10; Date.now() < until; );
