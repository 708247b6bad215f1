// What a Timeout and an Immediate tell of themselves.
const timeout = setTimeout(
  function (...values) {
    console.log('this', this === timeout, values, timeout._destroyed);
    setImmediate(() => console.log('afterwards', timeout._destroyed, timeout.hasRef()));
  },
  50.7,
  'a',
  'b',
);
console.log(timeout.constructor.name, timeout._idleTimeout, timeout._repeat, timeout.hasRef());
console.log(timeout.unref() === timeout, timeout.hasRef(), timeout.ref().hasRef());

const interval = setInterval(() => console.log('never'), 7);
console.log(interval._repeat, interval.close() === interval, interval._destroyed, interval._idleTimeout);
clearTimeout(`${setTimeout(() => console.log('never'), 1)}`);

const immediate = setImmediate(function (value) {
  console.log(this === immediate, value, immediate.hasRef());
}, 'c');
console.log(immediate.constructor.name, immediate.hasRef());
clearTimeout(immediate);
