// V8's wording where a property operation, an iteration or a class fails.
'use strict';
class Secret {
  #value = 1;
  #method() {}
  get #readOnly() {
    return 1;
  }
  static read = (object) => object.#value;
  static write = (object) => (object.#value = 1);
  static overwrite = (object) => (object.#method = 1);
  static assign = (object) => (object.#readOnly = 1);
}
const nothing = undefined;
const number = () => 1;
const attempts = [
  () => ('text'.size = 1),
  () => ('text'.length = 1),
  () => ({ get x() { return 1; } }.x = 1),
  () => (Object.preventExtensions({}).x = 1),
  () => (Object.freeze([1])[0] = 2),
  () => delete Object.freeze({ x: 1 }).x,
  () => Object.defineProperty(Object.freeze({ x: 1 }), 'x', { value: 2 }),
  () => nothing[Symbol('key')],
  () => 'x' in nothing,
  () => ({}) instanceof 1,
  () => ({}) instanceof {},
  () => ({}) instanceof number,
  () => `${Object.create(null)}`,
  () => { for (const x of nothing); },
  () => { for (const x of number()); },
  () => { const [x] = nothing; },
  () => { const [x] = {}; },
  () => { const {} = nothing; },
  () => (({ x }) => x)(),
  () => (({ x }) => x)(null),
  () => (([x]) => x)(),
  () => Math.max(...nothing),
  () => Math.max(...1),
  () => new Map(1),
  () => [...{ [Symbol.iterator]: () => 1 }],
  () => [...{ [Symbol.iterator]: () => ({ next: () => 1 }) }],
  () => [1].map(),
  () => [1].map('text'),
  () => [1].map({}),
  () => Promise.prototype.then.call({}),
  () => Promise(() => {}),
  () => class extends number {},
  () => new (class extends null { constructor() { super(); } })(),
  () => new (class extends Secret { constructor() { super(); super(); } })(),
  () => Secret.read({}),
  () => Secret.write({}),
  () => Secret.overwrite(new Secret()),
  () => Secret.assign(new Secret()),
  () => { const running = (function* () { running.next(); })(); running.next(); },
  () => { for (let text = 'x'; ; text += text); },
];
for (const attempt of attempts) {
  try {
    attempt();
    console.log('no error');
  } catch (error) {
    console.log(String(error));
  }
}
