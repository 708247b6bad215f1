// Even Node 10 drains its queues between timers of different durations.
for (const delay of [5, 5, 60]) {
  setTimeout(() => {
    console.log('timer', delay);
    process.nextTick(() => console.log('tick', delay));
  }, delay);
}
for (const until = Date.now() + 80; Date.now() < until; );
