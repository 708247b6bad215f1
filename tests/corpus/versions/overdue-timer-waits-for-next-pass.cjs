// A timer that falls due during a pass waits for the next one, which on Node 10 may come within the same phase.
setTimeout(() => {
  setImmediate(() => console.log('immediate'));
  for (const until = Date.now() + 200; Date.now() < until; );
}, 1);
setTimeout(() => console.log('second timer'), 150);
