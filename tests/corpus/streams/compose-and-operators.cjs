// Operators, compose and Duplex.from, with the order of their callbacks.
const { Duplex, Readable, Transform, Writable, compose, duplexPair, promises } = require('stream');

const numbers = () => Readable.from([1, 2, 3, 4]);
const upper = () => new Transform({ transform: (chunk, _, done) => done(null, `${chunk}`.toUpperCase()) });
async function* doubled(source) {
  for await (const chunk of source) yield `${chunk}${chunk}`;
}
const timed = async (label, start) => {
  let jobs = 0;
  const count = () => jobs < 400 && (jobs++, jobs % 7 ? queueMicrotask(count) : process.nextTick(count));
  count();
  console.log(label, await start().catch((error) => error.code ?? error.message), jobs);
  await new Promise(setImmediate);
};

setImmediate(async () => {
  await timed('filter', () => numbers().filter((n) => n % 2).toArray());
  await timed('flatMap', () => numbers().drop(2).flatMap((n) => [n, n]).toArray());
  await timed('reduce', () => numbers().reduce((sum, n) => sum + n));
  await timed('empty', () => Readable.from([]).reduce((sum, n) => sum + n));
  await timed('some', () => numbers().some((n) => n > 1));
  await timed('every', () => numbers().every((n) => n < 3));
  await timed('find', () => numbers().find((n) => n > 2));
  await timed('forEach', () => numbers().forEach(() => {}));
  await timed('throws', () => numbers().map(() => Promise.reject(new Error('bad'))).toArray());
  await timed('compose', () => compose(upper(), doubled, upper()).end('a').toArray());
  await timed('method', () => Readable.from(['b']).compose(doubled).toArray());
  await timed('from', () => Duplex.from(doubled).end('c').toArray());
  await timed('promise', () => Duplex.from(Promise.resolve('d')).toArray());
  await timed('pair', () => Duplex.from({ readable: numbers(), writable: new Writable({ write: (c, _, done) => done() }) }).end('x').toArray());
  await timed('sink', () => promises.pipeline(numbers(), async (source) => (await source.toArray()).length));
  await timed('signal', () => promises.pipeline(new Readable({ read() {} }), upper(), { signal: AbortSignal.abort() }));
  const [left, right] = duplexPair();
  await timed('duplexPair', () => (left.end('e'), right.end(), left.resume(), right.toArray()));
});
