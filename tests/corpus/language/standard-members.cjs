// Every property of the language's globals, with its kind, length and attributes.
const NAMES = `Object Function Array Number Boolean String Symbol Date Promise RegExp Error AggregateError EvalError RangeError
ReferenceError SyntaxError TypeError URIError JSON Math ArrayBuffer SharedArrayBuffer Atomics Uint8Array BigInt64Array DataView
Map Set WeakMap WeakSet WeakRef FinalizationRegistry BigInt Proxy Reflect Iterator TextEncoder TextDecoder URL URLSearchParams`;
const parent = Object.getPrototypeOf;
const owners = Object.fromEntries(NAMES.split(/\s+/).map((name) => [name, globalThis[name]]));
Object.assign(owners, {
  TypedArray: parent(Uint8Array),
  GeneratorFunction: function* () {}.constructor,
  AsyncFunction: async function () {}.constructor,
  AsyncGeneratorFunction: async function* () {}.constructor,
  generator: parent(function* () {}).prototype,
  asyncGenerator: parent(async function* () {}).prototype,
  asyncIterator: parent(parent(async function* () {}).prototype),
  arrayIterator: parent([].values()),
  mapIterator: parent(new Map().values()),
  setIterator: parent(new Set().values()),
  stringIterator: parent(''[Symbol.iterator]()),
  matchIterator: parent(''.matchAll(/a/g)),
  helper: parent([].values().map(String)),
});

function describe(object, key) {
  const { value, get, set, writable, enumerable, configurable } = Object.getOwnPropertyDescriptor(object, key);
  const kind = get ? (set ? 'get,set' : 'get') : typeof value === 'function' ? value.length : typeof value;
  return `${String(key)}:${kind}:${writable ? 'w' : ''}${enumerable ? 'e' : ''}${configurable ? 'c' : ''}`;
}
const isPublic = (key) => typeof key === 'string' || key.description.startsWith('Symbol.') || Symbol[key.description.replace('nodejs.', '')] === key;
const list = (object) => Reflect.ownKeys(object).filter(isPublic).map((key) => describe(object, key)).sort().join(' ');
for (const [name, owner] of Object.entries(owners)) {
  console.log(name, list(owner));
  if (owner.prototype) console.log(`${name}.prototype`, list(owner.prototype));
}
console.log(Object.keys(console).join(" "));
console.log(Object.getOwnPropertyNames(globalThis).sort().join(' '));
