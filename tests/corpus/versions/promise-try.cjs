// Promise.try calls its function at once, and settles as an async function would.
if (!Promise.try) {
  console.log('no Promise.try');
} else {
  const log = (label) => (outcome) => console.log(label, outcome.message ?? outcome);
  Promise.resolve()
    .then(() => console.log('round 1'))
    .then(() => console.log('round 2'))
    .then(() => console.log('round 3'));
  Promise.try(() => Promise.resolve('late')).then(log('promise:'));
  Promise.try((left, right) => (console.log('called'), left + right), 1, 2).then(log('value:'));
  Promise.try(() => null.x).catch(log('throw:'));
  Promise.try(1).catch(log('no function:'));

  class Derived extends Promise {}
  console.log(Derived.try(() => {}) instanceof Derived);
  console.log([new TypeError(), new DOMException(), Object.create(Error.prototype), 'text'].map(Error.isError).join());
}
