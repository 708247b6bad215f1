// The key is true however the callback gets at it.
const { pbkdf2 } = require('crypto');
process.env.UV_THREADPOOL_SIZE = 1;
const show = (key) => console.log(key.toString('hex'));
const callbacks = [
  (error, key) => show(key),
  (...results) => show(results[1]),
  (error, key = null) => show(key),
  (error, { length }) => console.log(length),
  function () {
    show(arguments[1]);
  },
  ((prefix, error, key) => show(key)).bind(null, 'bound'),
  (error, unused) => console.log('done', error),
];
for (const callback of callbacks) pbkdf2('a', 'b', 2, 4, 'sha1', callback);
