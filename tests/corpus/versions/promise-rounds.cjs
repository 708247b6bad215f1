// The round of microtasks in which each continuation runs.
const settled = () => Promise.resolve(1);
const thenable = { then: (resolve) => resolve(1) };
const run = (body) => (done) => body().then(done);
const cases = {
  'await value': async (done) => done(await 1),
  'await promise': async (done) => done(await settled()),
  'await thenable': async (done) => done(await thenable),
  'await subclass': async (done) => done(await class extends Promise {}.resolve()),
  'return value': run(async () => 1),
  'return thenable': run(async () => thenable),
  'return await': run(async () => await settled()),
  'return promise': run(async () => settled()),
  'then returns promise': run(() => settled().then(settled)),
  finally: run(() => settled().finally(() => {})),
  all: run(() => Promise.all([settled()])),
  'empty all': run(() => Promise.all([])),
  race: run(() => Promise.race([settled()])),
};

(async () => {
  for (const [name, start] of Object.entries(cases)) {
    await new Promise(setImmediate);
    let round = 0;
    const count = () => void (++round < 12 && settled().then(count));
    settled().then(count);
    start(() => console.log(name, round));
  }
})();
