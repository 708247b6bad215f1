// promisify knows the functions whose callbacks are not error-first, or get several results.
const fs = require('fs');
const { promisify, types, isDeepStrictEqual, deprecate } = require('util');

(async () => {
  console.log(await promisify(setTimeout)(1, 'timeout'), await promisify(setImmediate)('immediate'));
  console.log(await promisify(fs.exists)('missing'));
  const fd = await promisify(fs.open)(__filename, 'r');
  console.log(await promisify(fs.read)(fd, Buffer.alloc(2), 0, 2, 0), promisify(fs.read).name);
  console.log(types.isPromise(Promise.resolve()), types.isAsyncFunction(async () => {}), types.isProxy(new Proxy({}, {})));
  console.log(isDeepStrictEqual([new Set([{}])], [new Set([{}])]), isDeepStrictEqual({ a: 0 }, { a: -0 }));
  process.on('warning', (warning) => console.log(warning.name, warning.code));
  const old = deprecate(() => 'result', 'old() is old', 'OLD1');
  console.log(old(), old());
})();
