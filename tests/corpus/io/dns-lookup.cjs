// An address is answered by tick, and a name by a trip through the pool.
const dns = require('dns');

dns.lookup('localhost', 4, async (...results) => {
  console.log('name', results);
  setTimeout(() => console.log('timeout'));
  setImmediate(() => console.log('immediate'));
  console.log(await dns.promises.lookup('::1', { all: true }));
});
dns.lookup('127.0.0.1', (...results) => console.log('address', results));
Promise.resolve().then(() => console.log('promise'));
