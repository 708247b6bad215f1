// What generated programs are made of.

/**
 * @typedef {object} Construct
 * @property {'now' | 'immediate' | 'timer' | 'io'} family How its body comes to run: without the loop, or through it.
 * @property {(body: string, n: number) => string} write `n` is a small random number.
 * @property {true} [isModern] Node 10 lacks it.
 */

const AWAITED = ['null', 'Promise.resolve()', '{ then: (resolve) => resolve() }', '(async () => Promise.resolve())()'];
const DELAYS = [0, 0, 1, 2, 3];

/** @param {number} n */
const awaited = (n) => AWAITED[n % AWAITED.length];
/** @param {number} n */
const delay = (n) => DELAYS[n % DELAYS.length];
/** @param {Construct['family']} family @returns {(write: Construct['write'], isModern?: true) => Construct} */
const of = (family) => (write, isModern) => ({ family, write, isModern });
const [now, immediate, timer, io] = [of('now'), of('immediate'), of('timer'), of('io')];

/** @type {Record<string, Construct>} */
export const CONSTRUCTS = {
  tick: now((body) => `process.nextTick(() => ${body});`),
  microtask: now((body) => `queueMicrotask(() => ${body});`, true),
  then: now((body, n) => `Promise.resolve()${'.then()'.repeat(n % 3)}.then(() => ${body});`),
  thenReturning: now((body, n) => `Promise.resolve().then(() => (${awaited(n)})).then(() => ${body});`),
  executor: now((body) => `new Promise((resolve) => ${body});`),
  thenable: now((body) => `Promise.resolve({ then() ${body} });`),
  catch: now((body) => `Promise.reject(new Error('caught')).then(String).catch(() => ${body});`),
  finally: now((body) => `Promise.resolve().finally(() => {}).finally(() => ${body});`),
  all: now((body, n) => `Promise.${n % 2 ? 'all' : 'race'}([${awaited(n)}, ${awaited(n >> 1)}]).then(() => ${body});`),
  settled: now((body, n) => `Promise.${n % 2 ? 'any' : 'allSettled'}([${awaited(n >> 1)}]).then(() => ${body});`, true),
  await: now((body, n) => `(async () => { await (${awaited(n)}); ${body} })();`),
  returnAwait: now((body, n) => `(async () => { return ${n % 2 ? 'await ' : ''}(${awaited(n >> 1)}); })().then(() => ${body});`),
  forAwait: now((body, n) => `(async () => { for await (const item of [${awaited(n)}]) ${body} })();`),
  generator: now((body, n) => `(async function* () { yield ${awaited(n)}; })().next().then(() => ${body});`),
  emit: now((body) => `new EventEmitter().once('event', () => ${body}).emit('event');`),
  tickPromise: now((body) => `new Promise(process.nextTick).then(() => ${body});`),
  require: now((body) => `{ require('./common.cjs'); ${body} }`),
  import: now((body, n) => `import('./${n % 2 ? 'common.cjs' : 'module.mjs'}').then(() => ${body});`, true),

  immediate: immediate((body) => `setImmediate(() => ${body});`),
  awaitImmediate: immediate((body) => `(async () => { await new Promise(setImmediate); ${body} })();`),
  clearImmediate: immediate((body) => `{ let next; setImmediate(() => { clearImmediate(next); ${body} }); next = setImmediate(log, 'cleared'); }`),

  timeout: timer((body, n) => `setTimeout(() => ${body}, ${delay(n)});`),
  awaitTimeout: timer((body, n) => `(async () => { await promisify(setTimeout)(${delay(n)}); ${body} })();`),
  clearTimeout: timer((body, n) => `{ clearTimeout(setTimeout(log, ${delay(n)}, 'cleared')); setTimeout(() => ${body}, ${delay(n)}); }`),
  interval: timer((body, n) => `{ let runs = 0; const id = setInterval(() => { if (runs++ === 0) return; clearInterval(id); ${body} }, ${delay(n)}); }`),

  stat: io((body) => `fs.stat('common.cjs', () => ${body});`),
  readFile: io((body, n) => `fs.readFile('${n % 4 ? 'common.cjs' : 'missing'}', () => ${body});`),
  readPromise: io((body) => `fs.promises.readFile('common.cjs').then(() => ${body});`),
  writeFile: io((body) => `fs.writeFile('written.txt', 'text', () => ${body});`),
};
