// The round of microtasks in which each continuation of an async generator or `for await` runs.
const settled = () => Promise.resolve(1);
async function* two() {
  yield 1;
  yield 2;
}
const first = (generator) => (done) => generator().next().then(done);
const loop = (source, isLeft) => async (done) => {
  for await (const item of source()) if (item && isLeft) break;
  done();
};
const cases = {
  'yield value': first(two),
  'yield promise': first(async function* () {
    yield settled();
  }),
  'second next': (done) => {
    const iterator = two();
    iterator.next();
    iterator.next().then(done);
  },
  'bare return': first(async function* () {
    return;
  }),
  'return undefined': first(async function* () {
    return undefined;
  }),
  'falls off': first(async function* () {}),
  'yield*': first(async function* () {
    yield* two();
  }),
  'return unstarted': (done) => two().return(1).then(done),
  'after array': loop(() => [1, 2], false),
  'after generator': loop(two, false),
  'break array': loop(() => [1, 2], true),
  'break generator': loop(two, true),
};

(async () => {
  for (const [name, start] of Object.entries(cases)) {
    await new Promise(setImmediate);
    let round = 0;
    const count = () => void (++round < 15 && settled().then(count));
    settled().then(count);
    start(() => console.log(name, round));
  }
})();
