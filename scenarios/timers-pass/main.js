setTimeout(() => console.log('overdue timer'), 1);
setImmediate(() => console.log('immediate'));

setTimeout(function last() {
  console.log('last timer');
  setImmediate(() => console.log('one more phase')).unref();
}, 200);

const until = Date.now() + 5;
while (Date.now() < until);
