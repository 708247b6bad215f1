// How frames are named in a stack. Node's own frames and the file's folder are left out.
const lines = (error) =>
  error.stack
    .split('\n')
    .slice(1)
    .filter((line) => !line.includes('node:') && !line.includes('show'))
    .map((line) => line.trim().replaceAll(__filename, 'file'))
    .filter((line) => !line.startsWith('at Object.<anonymous>'))
    .join(' | ');
function show(action) {
  try {
    action();
  } catch (error) {
    console.log(lines(error));
  }
}

const api = { nested: {} };
api.load = function () { throw new Error(); };
api.nested.save = () => { throw new Error(); };
api['quoted'] = function () { throw new Error(); };
const key = 'computed';
api[key] = function () { throw new Error(); };
function Shape() {
  this.draw = function () { throw new Error(); };
}
Shape.prototype.area = function () { throw new Error(); };
Shape.create = function () { throw new Error(); };
module.exports.run = function () { throw new Error(); };
show(() => api.load());
show(api.load);
show(() => api.nested.save());
show(api.nested.save);
show(api.quoted);
show(api[key]);
show(() => new Shape().draw());
show(new Shape().draw);
show(() => new Shape().area());
show(Shape.prototype.area);
show(() => Shape.create());
show(() => exports.run());
console.log(JSON.stringify(api.load.name));

show(() => JSON.parse('{'));
show(() => 'a'.repeat(-1));
show(() => (1).toFixed(200));
show(() => Object.keys(null));
show(() => BigInt(1.5));
show(() => new Array(-1));
show(() => new Map([1]));
show(() => [].reduce((a) => a));
show(() => [1].map(function each() { throw new Error(); }));
show(() => 'a'.replace('a', () => { throw new Error(); }));
show(() => api.load.call(null));
show(() => api.load.apply(null, []));
show(() => Reflect.apply(api.load, null, []));
show(() => { const target = {}; Error.captureStackTrace(target); throw target; });
show(() => { throw TypeError('called'); });
show(() => { (function* numbers() { throw new Error(); })().next(); });
show(() => new Math.max());

async function fail() {
  await null;
  throw new Error();
}
class Service {
  async fetch() {
    await fail();
  }
  static async start() {
    await new Service().fetch();
  }
}
async function* pages() {
  yield await fail();
}
async function report(name, action) {
  try {
    await action();
  } catch (error) {
    console.log(name, lines(error.errors?.[0] ?? error));
  }
}
async function main() {
  await report('methods', () => Service.start());
  await report('returned', async function returns() { return fail(); });
  await report('all', async function all() { await Promise.all([1, fail()]); });
  await report('any', async function any() { await Promise.any([fail()]); });
  await report('race', async function race() { await Promise.race([fail()]); });
  await report('then', async function then() { await Promise.resolve().then(function step() { throw new Error(); }).then(() => {}); });
  await report('generator', async function loop() { for await (const page of pages()); });
  await report('executor', () => new Promise(() => { throw new Error(); }));
  await report('timer', () => new Promise((_, reject) => setImmediate(() => reject({ stack: '\n' + new Error().stack.includes('async') }))));
  await report('timeout', () => new Promise((_, reject) => setTimeout(() => reject(new Error()))));
  await report('shared', async function shared() { const once = fail(); once.catch(() => {}); await once; });
  await report('settled', async function settled() { const [{ reason }] = await Promise.allSettled([fail()]); throw reason; });
}
main();
