// Every kind of value as console.log shows it.
const EventEmitter = require('events');
class Base {}
class Derived extends Base {
  static count = 1;
}
class Cache extends Map {}
class List extends Array {}
class Tagged {
  get [Symbol.toStringTag]() {
    return 'Label';
  }
}
const bare = (error) => Object.assign(error, { stack: `${error.name}: ${error.message}` });
class HttpError extends Error {}
const rejected = Promise.reject(bare(new Error('no')));
rejected.catch(() => {});
const map = new Map([['a', 1], ['b', { deep: [1] }]]);
const revocable = Proxy.revocable({}, {});
revocable.revoke();
const shared = { id: 1 };
const loop = new Map();
loop.set('self', loop).set('list', [loop, shared, shared]);

const values = [
  [Base, Derived, new Derived(), class {}, function* steps() {}, async function* feed() {}, Math.max, Base.bind(null)],
  [Object.assign(() => {}, { cached: true }), Symbol('id'), 10n, -0, [-0, null, undefined], Symbol.iterator],
  [new Cache([[1, 2]]), List.of(1, 2), new Tagged(), Math, JSON, Object.create(Object.create(null))],
  [new Number(-0), new String('ab'), new Boolean(true), Object(Symbol('s')), Object(1n), Object.assign(new Number(1), { a: 1 })],
  [new Date(0), new Date(NaN), /a\/b/gi, Object.assign(/x/, { y: 1 }), new WeakSet(), new WeakRef(shared)],
  [Promise.resolve(4), new Promise(() => {}), rejected, Promise.resolve({ a: { b: { c: 1 } } })],
  [map.keys(), map.values(), map.entries(), new Set([1]).values(), new Set([1]).entries(), new Map().keys()],
  [[1][Symbol.iterator](), (function* () {})(), (async function* () {})(), 'a'.matchAll(/a/g), (function () { return arguments; })(1, 'b')],
  [new ArrayBuffer(3), new SharedArrayBuffer(2), new DataView(new ArrayBuffer(2)), new Float64Array([0.5, -0]), new BigInt64Array(1)],
  [Buffer.alloc(0), Buffer.alloc(60, 1), new Uint8Array(0), new Uint16Array(30).fill(300)],
  [new Proxy({ a: 1 }, { get: () => 2 }), new Proxy([1], {}), revocable.proxy, loop],
  [bare(new HttpError('gone')), bare(new TypeError('t', { cause: bare(new Error('why')) })), Object.assign(bare(new Error('m')), { code: 5 })],
  [bare(new AggregateError([bare(new Error('a')), 2], 'all')), { nested: { error: bare(new RangeError('two\nlines')) } }],
  [{ 'a-b': 1, 1: 2, [Symbol('s')]: 3, $x: 4, _y: 5, ['__proto__']: 6, set only(v) {}, get both() { return 1; }, set both(v) {} }],
  [["it's", '"q"', `'"`, '\'"`', '\0\t\x7f\\', '\ud800', 'é😀']],
  [{ text: 'a long line of text that goes on and on\nand a second line that also goes on and on and on' }],
  [['一', '二三', '四五六', '七', '八九', '十', '百千万'], 'abcdefghijklmnopqrstuvwxyz'.split('')],
  [Object.assign(new Array(200), { 5: 'a', 150: 'b' }), new Set(Array(120).keys()).size, [[[[1]]]], [[[[]]]], { a: { b: { c: new Base(), d: Base } } }],
  [new EventEmitter().on('a', function first() {}).once('a', () => {}), Object.assign(Object.create(null), { a: { b: Object.create(null) } })],
  [new AbortController(), new EventTarget(), new TextEncoder(), new Blob(['ab']), new URL('https://u:p@a.example:81/b?c=d#e')],
];
for (const row of values) for (const value of row) console.log(value);
