// Dense and sparse elements behave alike.
const sparse = [];
sparse[100000] = 'far';
sparse[2] = 'near';
sparse.name = 'named';
console.log(sparse.length, Object.keys(sparse));
sparse.length = 3;
console.log(sparse);

const pinned = [1, 2, 3, 4];
Object.defineProperty(pinned, 1, { configurable: false });
pinned.length = 0;
console.log(pinned);

Object.defineProperty(Array.prototype, 1, { set: (value) => (globalThis.seen = value), configurable: true });
const growing = [0];
growing[1] = 'intercepted';
delete Array.prototype[1];
console.log(growing, globalThis.seen);

console.log(Object.keys({ b: 1, 4294967295: 1, 4294967294: 1, '-1': 1, 1: 1, '01': 1 }));

function aliased(a, b) {
  arguments[0] = 'through arguments';
  b = 'through the parameter';
  Object.defineProperty(arguments, 0, { writable: false });
  a += '!';
  return [a, ...arguments];
}
console.log(aliased(1, 2, 3));
console.log(0 * -1, -4 % 2, 2 ** 31 | 0, -1 >>> 0, 65536 * 65536, 2147483647 + 1, 7 / 2, 1 / (0.5 - 0.5));
