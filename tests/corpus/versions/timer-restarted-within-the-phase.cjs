// Before libuv 1.45, a timer started by a tick of the timers phase can fire before the check phase.
setTimeout(() => {
  process.nextTick(() => {
    setImmediate(() => console.log('immediate'));
    setTimeout(() => console.log('timer'), 1);
    for (const until = Date.now() + 10; Date.now() < until; );
    setTimeout(() => {}, 50);
  });
}, 1);
