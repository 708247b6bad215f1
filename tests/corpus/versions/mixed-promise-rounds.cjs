// The round in which each of many ways to wait goes on.
class P extends Promise {}
(async () => {
  await P.resolve();
  console.log('sub');
})();
(async () => {
  try {
    await Promise.reject(1);
  } catch (e) {
    console.log('c');
  } finally {
    await 0;
    console.log('f');
  }
})();
Promise.reject(1)
  .finally(() => Promise.resolve())
  .catch(() => console.log('fc'));
(async () => {
  throw 1;
})().catch(() => console.log('t'));
(async () => Promise.reject(2))().catch(() => console.log('rr'));
Promise.all([]).then(() => console.log('e'));
new Promise((r) => r(new Promise((s) => s(Promise.resolve())))).then(() => console.log('nest'));
(async function* () {
  return Promise.resolve(1);
})()
  .next()
  .then(() => console.log('gr'));
(async function* () {
  throw 1;
})()
  .next()
  .catch(() => console.log('gt'));
(async function* () {
  await 1;
  await Promise.resolve();
})()
  .next()
  .then(() => console.log('ga'));
(async () => {
  for await (const x of (async function* () {
    yield 1;
    yield 2;
  })()) {
    console.log('x', x);
    break;
  }
  console.log('broke');
})();
let p = Promise.resolve();
for (let i = 0; i < 12; i++) p = p.then(() => console.log('r' + i));
