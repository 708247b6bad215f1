// What generated programs are made of.

/**
 * @typedef {object} Construct
 * @property {'now' | 'immediate' | 'timer' | 'io'} family How its body comes to run: without the loop, or through it.
 * @property {(body: string, n: number) => string} write `n` is a small random number.
 * @property {number} [since] The first of our releases that has it, if not Node 10.
 * @property {(n: number) => 'cjs' | 'mjs'} [file] Its body is a file of this kind, and `write` gets the specifier.
 * @property {string} [elsewhere] It needs the top level of an ES module. Anywhere else, this construct stands in.
 */

const AWAITED = ['null', 'Promise.resolve()', '{ then: (resolve) => resolve() }', '(async () => Promise.resolve())()'];
const DELAYS = [0, 0, 1, 2, 3];

/** @param {number} n */
const awaited = (n) => AWAITED[n % AWAITED.length];
/** @param {number} n */
const delay = (n) => DELAYS[n % DELAYS.length];
/** @type {Construct['file']} */
const mostlyEsModule = (n) => (n % 4 ? 'mjs' : 'cjs');
/** @param {Construct['family']} family @returns {(write: Construct['write'], more?: Partial<Construct>) => Construct} */
const of = (family) => (write, more) => ({ family, write, ...more });
const [now, immediate, timer, io] = [of('now'), of('immediate'), of('timer'), of('io')];
const MODERN = { since: 18 };

/** @type {Record<string, Construct>} */
export const CONSTRUCTS = {
  tick: now((body) => `process.nextTick(() => ${body});`),
  microtask: now((body) => `queueMicrotask(() => ${body});`, MODERN),
  then: now((body, n) => `Promise.resolve()${'.then()'.repeat(n % 3)}.then(() => ${body});`),
  thenReturning: now((body, n) => `Promise.resolve().then(() => (${awaited(n)})).then(() => ${body});`),
  executor: now((body) => `new Promise((resolve) => ${body});`),
  thenable: now((body) => `Promise.resolve({ then() ${body} });`),
  catch: now((body) => `Promise.reject(new Error('caught')).then(String).catch(() => ${body});`),
  finally: now((body) => `Promise.resolve().finally(() => {}).finally(() => ${body});`),
  all: now((body, n) => `Promise.${n % 2 ? 'all' : 'race'}([${awaited(n)}, ${awaited(n >> 1)}]).then(() => ${body});`),
  settled: now(
    (body, n) => `Promise.${n % 2 ? 'any' : 'allSettled'}([${awaited(n >> 1)}]).then(() => ${body});`,
    MODERN,
  ),
  await: now((body, n) => `(async () => { await (${awaited(n)}); ${body} })();`),
  returnAwait: now(
    (body, n) => `(async () => { return ${n % 2 ? 'await ' : ''}(${awaited(n >> 1)}); })().then(() => ${body});`,
  ),
  forAwait: now((body, n) => `(async () => { for await (const item of [${awaited(n)}]) ${body} })();`),
  generator: now((body, n) => `(async function* () { yield ${awaited(n)}; })().next().then(() => ${body});`),
  emit: now((body) => `new EventEmitter().once('event', () => ${body}).emit('event');`),
  tickPromise: now((body) => `new Promise(process.nextTick).then(() => ${body});`),
  store: now((body, n) => `storage.run(${n}, () => ${body});`, MODERN),
  stream: now(
    (body, n) =>
      `new stream.PassThrough().end('x').resume().on('${['data', 'end', 'finish', 'close'][n % 4]}', () => ${body});`,
    MODERN,
  ),

  require: now((file) => `require('${file}');`, { file: () => 'cjs' }),
  requireModule: now((file) => `require('${file}');`, { file: () => 'mjs', since: 22 }),
  import: now((file) => `import('${file}').then(() => log('imported ${file}'));`, { file: mostlyEsModule, ...MODERN }),
  importShared: now((body, n) => `import('./shared.${n % 2 ? 'cjs' : 'mjs'}').then(() => ${body});`, MODERN),
  staticImport: now((file) => `import '${file}';`, { file: mostlyEsModule, elsewhere: 'require' }),
  topAwait: now((body, n) => `await (${awaited(n)}); ${body}`, { elsewhere: 'await' }),

  immediate: immediate((body) => `setImmediate(() => ${body});`),
  awaitImmediate: immediate((body) => `(async () => { await new Promise(setImmediate); ${body} })();`),
  clearImmediate: immediate(
    (body) =>
      `{ let next; setImmediate(() => { clearImmediate(next); ${body} }); next = setImmediate(log, 'cleared'); }`,
  ),
  topImmediate: immediate((body) => `await new Promise(setImmediate); ${body}`, { elsewhere: 'immediate' }),

  timeout: timer((body, n) => `setTimeout(() => ${body}, ${delay(n)});`),
  awaitTimeout: timer((body, n) => `(async () => { await promisify(setTimeout)(${delay(n)}); ${body} })();`),
  clearTimeout: timer(
    (body, n) => `{ clearTimeout(setTimeout(log, ${delay(n)}, 'cleared')); setTimeout(() => ${body}, ${delay(n)}); }`,
  ),
  interval: timer(
    (body, n) =>
      `{ let runs = 0; const id = setInterval(() => { if (runs++ === 0) return; clearInterval(id); ${body} }, ${delay(n)}); }`,
  ),

  stat: io((body) => `fs.stat('shared.cjs', () => ${body});`),
  readFile: io((body, n) => `fs.readFile('${n % 4 ? 'shared.cjs' : 'missing'}', () => ${body});`),
  readPromise: io((body) => `fs.promises.readFile('shared.cjs').then(() => ${body});`),
  writeFile: io((body) => `fs.writeFile('written.txt', 'text', () => ${body});`),
};
