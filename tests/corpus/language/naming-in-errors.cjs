// How a TypeError names the expression at fault.
const o = { n: 1, list: [], f: () => ({}), nothing: null };
const key = 'missing';
let undef;
class A {
  #p = 1;
  callPrivate() { this.#p(); }
  callSuper() { super.missing(); }
  callThis() { this.a.b(); }
  a = {};
}
class B extends null { constructor() { super(); } }
class C extends A { constructor() { this.x; } }
class D extends A { constructor() { super(); super(); } }
class E extends A { constructor() {} }
const attempts = [
  () => o.missing(),
  () => o[key](),
  () => o['a b'](),
  () => o.list[0](),
  () => o.f().then(),
  () => o.f()(),
  () => o?.n(),
  () => o?.[key].x(),
  () => (0, o.n)(),
  () => (o.n || o.list)(),
  () => (o.n + 1)(),
  () => (o.n ? 1 : 2)(),
  () => 'text'(),
  () => `a${key}`(),
  () => [1, 2](),
  () => ({ a: 1 })(),
  () => (function () {})()(),
  () => new o.n(),
  () => new (o.f())(),
  () => new o.f(),
  () => o.n`tag`,
  () => new A().callPrivate(),
  () => new A().callSuper(),
  () => new A().callThis(),
  () => new B(),
  () => new C(),
  () => new D(),
  () => new E(),
  () => { const { a } = undef; },
  () => { const { a } = o.nothing; },
  () => { const {} = undef; },
  () => { const { a = 1 } = undef; },
  () => { const { [key]: a } = undef; },
  () => { const { n: { a }, missing: { b } } = o; },
  () => (({ a }) => a)(),
  () => (({ a }) => a)(null),
  () => { const [a] = o; },
  () => { const [a] = undef; },
  () => { const [a] = o.n; },
  () => { const [a] = o.f(); },
  () => { const [[a]] = [1]; },
  () => (([a]) => a)(),
  () => { let a; [a] = o.nothing; },
  () => { let a; ({ a } = o.nothing); },
  () => { for (const a of o); },
  () => { for (const a of undef); },
  () => { for (const a of o.f()); },
  () => [...o],
  () => [...undef],
  () => o.f(...o),
  () => o.f(...o, 1),
  () => o.f(...undef),
  () => [...(function* () { yield* o; })()],
  () => { key = 1; },
  () => { o.f() = 1; },
];
for (const attempt of attempts) {
  try {
    attempt();
  } catch (error) {
    console.log(`${error.name}: ${error.message}`);
  }
}
