Promise.resolve().then(function first() {
  console.log('microtask 1');
  process.nextTick(() => console.log('tick 3'));
  queueMicrotask(() => console.log('microtask 2'));
});

process.nextTick(function second() {
  console.log('tick 1');
  process.nextTick(() => console.log('tick 2'));
});

console.log('script');
