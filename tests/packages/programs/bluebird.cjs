const Bluebird = require('bluebird');

// Bluebird runs its handlers from an immediate, so they follow ticks and native promises.
Bluebird.resolve('bluebird')
  .then(console.log)
  .then(() => Bluebird.map([1, 2, 3], (n) => Bluebird.delay(1, n * 2), { concurrency: 1 }))
  .tap(console.log)
  .then(() => Bluebird.delay(300).timeout(5))
  .catch(Bluebird.TimeoutError, (error) => console.log(error.name, error.message))
  .then(() => Bluebird.props({ sum: Bluebird.promisify((a, b, done) => done(null, a + b))(1, 2) }))
  .then(console.log)
  .then(() => Bluebird.promisifyAll(require('fs')).readFileAsync(__filename, 'utf8'))
  .then((text) => console.log(text.slice(0, 14)))
  .finally(() => console.log('finally'));
Promise.resolve('native').then(console.log);
process.nextTick(console.log, 'tick');
