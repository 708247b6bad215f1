setImmediate(function first() {
  console.log('immediate 1');
  Promise.resolve().then(() => console.log('promise 1'));
  process.nextTick(() => console.log('tick 1'));
});

setImmediate(function second() {
  console.log('immediate 2');
  Promise.resolve().then(() => console.log('promise 2'));
});
