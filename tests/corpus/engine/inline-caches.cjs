// Each access runs often enough to be cached, and then what it relied on changes.
const read = (object) => object.x;
const write = (object, value) => ((object.x = value), object);
const warm = (action) => [action(), action(), action()][2];

const base = { x: 'base' };
const middle = Object.create(base);
const leaf = Object.create(middle);
console.log(warm(() => read(leaf)));
middle.x = 'shadowed';
console.log(read(leaf));
delete middle.x;
console.log(read(leaf));
Object.defineProperty(base, 'x', { get: () => 'getter', configurable: true });
console.log(read(leaf));
Object.setPrototypeOf(middle, { x: 'other prototype' });
console.log(read(leaf));
Object.setPrototypeOf(leaf, new Proxy({}, { get: (target, key) => `proxy ${key}` }));
console.log(read(leaf));

class Point {}
console.log(warm(() => write(new Point(), 1)));
Object.defineProperty(Point.prototype, 'x', { set: (value) => console.log('setter', value), configurable: true });
console.log(write(new Point(), 2));
Object.defineProperty(Point.prototype, 'x', { value: 0, writable: false });
console.log(write(new Point(), 3));

console.log(warm(() => write({}, 1)), write(Object.preventExtensions({}), 2));
console.log(warm(() => write({ x: 0 }, 1)), write(Object.freeze({ x: 0 }), 2));

const size = (value) => value.length;
console.log(warm(() => size(Object.create(Function.prototype))), size((a, b) => a + b), size('abc'), size([1]));

globalThis.counter = 1;
const readGlobal = () => counter;
console.log(warm(readGlobal));
Object.defineProperty(globalThis, 'counter', { get: () => 'global getter' });
console.log(readGlobal());
delete globalThis.counter;
console.log(typeof counter);

const dictionary = {};
for (let i = 0; i < 200; i++) dictionary[`key${i}`] = i;
dictionary.x = 'last';
warm(() => read(dictionary));
for (let i = 0; i < 198; i++) delete dictionary[`key${i}`];
console.log(read(dictionary), dictionary);
