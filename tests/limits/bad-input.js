// Programs that go past a limit, by how they must end. Each is a line of script that may use `chain`.

/** `chain(count, wrap, start)` applies `wrap` so many times. */
const PRELUDE = 'const chain = (count, wrap, value = {}) => { while (count--) value = wrap(value); return value; };';

/** Prints the value of `line`, or what it throws. */
export const sourceOf = (line) => `${PRELUDE}
try { console.log(String(eval(${JSON.stringify(line)}))); }
catch (error) { console.log(error.name + ': ' + error.message); }`;

const proxies = (target = '{}') => `chain(12e3, (inner) => new Proxy(inner, {}), ${target})`;
const ARRAYS = 'chain(12e3, (inner) => [inner], [])';
const OBJECTS = 'chain(12e3, (inner) => ({ inner }))';
const HUGE_ARRAY = 'Array(2 ** 32 - 1)';

/** Evaluates `expression` as deep in native re-entries as it can be. */
const atTheBottom = (expression) =>
  `({ toString() { try { return this + ''; } catch { return ${expression}; } } }) + ''`;

/** By what they print. */
export const FINISHING = {
  'RangeError: Maximum call stack size exceeded': [
    '(function f() { f(); })()',
    '({ get x() { return this.x; } }).x',
    '({ set x(value) { this.x = value; } }).x = 1',
    '`${{ toString() { return `${this}`; } }}`',
    '+{ valueOf() { return +this; } }',
    'o = { toString: String.prototype.trim }; o.toString()',
    'class A { static [Symbol.hasInstance](value) { return value instanceof A; } }; 1 instanceof A',
    'e = new Error(); e.message = e; e.stack',
    '(function f() { eval("f()"); })()',
    '(function f() { [1, 2].sort(f); })()',
    '(function f() { new Map({ [Symbol.iterator]: f }); })()',
    '(function f() { Object.assign({}, { get a() { f(); } }); })()',
    '[...(function* g() { yield* g(); })()]',
    '[...chain(12e3, (inner) => inner.map(String), [1].values())]',
    'Math.max(...Array(5e5).fill(0))',

    `JSON.stringify(${OBJECTS})`,
    `JSON.stringify(${ARRAYS}, (key, value) => value)`,
    'JSON.stringify({ toJSON() { return JSON.stringify(this); } })',
    'JSON.parse("[".repeat(12e3) + "]".repeat(12e3), (key, value) => value)',
    `String(${ARRAYS})`,
    `${ARRAYS}.toLocaleString()`,
    'a = []; a[0] = a; a.flat(Infinity)',
    `structuredClone(${OBJECTS})`,
    'console.log({ [Symbol.for("nodejs.util.inspect.custom")]() { return require("util").inspect(this); } })',

    'new Proxy({}, { get: (target, key, receiver) => receiver[key] }).x',
    'o = {}; Object.setPrototypeOf(o, new Proxy(o, {})); o.x',
    `${proxies()}.x`,
    `${proxies()}.x = 1`,
    `'x' in ${proxies()}`,
    `delete ${proxies()}.x`,
    `Object.keys(${proxies()})`,
    `Object.getOwnPropertyDescriptor(${proxies()}, 'x')`,
    `Object.defineProperty(${proxies()}, 'x', {})`,
    `Object.getPrototypeOf(${proxies()})`,
    `Object.freeze(${proxies()})`,
    `new (${proxies('function () {}')})()`,
    'chain(12e3, (inner) => new Proxy({}, inner)).x',
    '({}) instanceof chain(12e3, (inner) => inner.bind(), function () {})',

    '(function f() { "a".replace(/a/, f); })()',
    'r = /a/; r.exec = r.test; r.test("a")',
    '/(?:){1000000000}/.test("")',
  ],
  'RangeError: Invalid string length': [
    '"a".repeat(2 ** 30)',
    '"a".padEnd(2 ** 29)',
    's = "a"; for (;;) s += s',
    'Array(2 ** 28).join("abc")',
    `JSON.stringify(${HUGE_ARRAY})`,
  ],
  'RangeError: Invalid array length': ['Array(2 ** 32)', `${HUGE_ARRAY}.push(1)`],
  'RangeError: Array buffer allocation failed': ['new ArrayBuffer(2 ** 40)'],
  'RangeError: Maximum BigInt size exceeded': ['2n ** (2n ** 40n)', '1n << (2n ** 31n)'],
  true: [
    'Array.isArray(JSON.parse("[".repeat(1e5) + "]".repeat(1e5)))',
    `Array.isArray(${proxies('[]')})`,
    `${proxies('() => true')}()`,
    'chain(1e5, (inner) => Object.create(inner), { x: true }).x',
    'f = () => {}; chain(2e4, (last) => Object.setPrototypeOf(last, () => {}).__proto__, f); !f.prototype',
    `require('util').inspect(${HUGE_ARRAY}) === '[ <4294967295 empty items> ]'`,
    `require('util').inspect(${OBJECTS}, { depth: null, compact: true, breakLength: Infinity }).includes('interrupted')`,
    'try { new RegExp("(".repeat(1e4) + ")".repeat(1e4)); } catch (error) { error.message.endsWith("Stack overflow") }',
    atTheBottom('new RegExp("(".repeat(240) + ")".repeat(240)).test("")'),
    atTheBottom('JSON.stringify(chain(3900, (inner) => [inner])).length > 0'),
    atTheBottom('eval("(".repeat(100) + true + ")".repeat(100))'),
  ],
};

export const TOO_DEEP = [
  'eval("[".repeat(1e5))',
  'new Function("{".repeat(1e5))',
  atTheBottom('eval("(function () {".repeat(1e4))'),
  'require("fs").writeFileSync("m.mjs", `export { ${Array.from(Array(2e3).keys(), (n) => `a${n + 1} as a${n}`)} } from "./m.mjs"`); require("./m.mjs")',
];

export const OUT_OF_MEMORY = [
  '"a".repeat(2 ** 28)',
  's = "a"; for (let i = 0; i < 28; i++) s += s; s[5]',
  '"aa".replaceAll("a", "b".repeat(7e7))',
  'new ArrayBuffer(2 ** 30)',
  'new ArrayBuffer(1, { maxByteLength: 2 ** 31 }).resize(2 ** 31)',
  'new Float64Array(2 ** 29)',
  'Buffer.alloc(2 ** 30)',
  'Object.keys(new Uint8Array(1e8))',
  'eval("1;".repeat(5e6))',
  'new Function("1;".repeat(5e6))',
  'require("fs").writeFileSync("big.js", Buffer.alloc(17e6)); require("./big.js")',
  'kept = []; for (;;) kept.push(new Uint8Array(1e7))',
  'kept = []; for (;;) kept.push(Array(1e5).fill(0).concat(...kept.slice(-1)))',
];

/** Each would take minutes or for ever, inside one call of a built-in or in very few. */
export const OUT_OF_WORK = [
  '/^(a+)+$/.test("a".repeat(40) + "!")',
  '/(a*)\\1b/.test("a".repeat(1e6))',
  '"a".repeat(1e6).indexOf("a".repeat(5e5) + "b")',
  '"a".repeat(1e7).split("")',
  '"a".repeat(1e7).match(/a/g)',
  'for (;;) "a".repeat(1e7)',
  'encodeURIComponent("€".repeat(1e7))',
  'String.raw({ raw: { length: 2 ** 50 } })',
  'Array.from({ length: 3e5 }, Math.random).sort()',
  'new Float64Array(2e7).sort()',
  'Array.prototype.lastIndexOf.call({ length: 2 ** 53 - 1 }, 1)',
  ...['sort()', 'fill(0)', 'indexOf(1)', 'reverse()', 'join("")', 'shift()', 'flat()', 'forEach(String)'].map(
    (call) => `${HUGE_ARRAY}.${call}`,
  ),
  'JSON.stringify(chain(40, (inner) => [inner, inner]))',
  'require("crypto").pbkdf2Sync("a", "b", 2e9, 64, "sha512")',
  '7n ** 100000000n',
  '(1n << 100000000n).toString()',
  'BigInt("9".repeat(1e7))',
  'for (x = 3n; ; ) x *= x',
  'p = new Proxy({}, { getPrototypeOf: () => p }); p instanceof Array',
  '(function f() { try { f(); } catch { f(); } })()',
  ...['a === b', '[a].includes(b)', 'a in {}, b in {}'].map(
    (test) => `a = "a".repeat(2e6); b = "a".repeat(2e6); for (;;) x = (${test})`,
  ),
  ...['a < b', 'a === b'].map((test) => `a = 1n << 10000000n; b = a + 0n; for (;;) x = ${test}`),
  'a = Object.setPrototypeOf([], chain(2e4, (inner) => Object.create(inner), [])); for (;;) x = a[0] = 1, a.length = 0',
  's = "a".repeat(1e6); for (;;) try { null[s]; } catch {}',
  's = "/*" + "a".repeat(1e6); for (;;) try { eval(s); } catch {}',
];
