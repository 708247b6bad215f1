// Since libuv 1.45 the timers phase follows the check phase before the loop tests whether it is alive.
setImmediate(() => {
  console.log('immediate');
  setTimeout(() => console.log('unref timer'), 1).unref();
  for (const until = Date.now() + 10; Date.now() < until; );
});
