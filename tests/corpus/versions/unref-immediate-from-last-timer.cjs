// Before libuv 1.45 the check phase follows the timers before the loop tests whether it is alive.
setTimeout(() => {
  console.log('timer');
  setImmediate(() => console.log('unref immediate')).unref();
}, 60);
