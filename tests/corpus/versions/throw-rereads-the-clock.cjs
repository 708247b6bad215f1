// After a handled throw, Node 10 reads the clock again, so a timer started by the thrower runs in the same pass.
process.on('uncaughtException', (error) => console.log('handler', error.message));
setTimeout(() => {
  setImmediate(() => console.log('immediate'));
  setTimeout(() => console.log('new timer'), 1);
  for (const until = Date.now() + 10; Date.now() < until; );
  throw new Error('timer');
}, 1);
