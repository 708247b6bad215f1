// Listener order and bookkeeping, errors, captured rejections, and the jobs that once and on take.
const events = require('events');
const { setTimeout: sleep, setImmediate: nextTurn, setInterval: every } = require('timers/promises');
const util = require('util');

const countJobs = async (label, promise) => {
  let jobs = 0;
  let outcome;
  promise.then((value) => (outcome = [value]), (error) => (outcome = [error.name, error.code]));
  for (; !outcome && jobs < 30; jobs++) await null;
  console.log(label, jobs, outcome);
};

const emitter = new events({ captureRejections: true });
const second = () => console.log('second');
emitter.on('newListener', (type) => console.log('new', type)).on('removeListener', (type) => console.log('removed', type));
emitter.on('a', () => emitter.off('a', second)).on('a', second).prependOnceListener('a', () => console.log('first'));
console.log(emitter.emit('a'), emitter.listenerCount('a'), emitter.eventNames(), emitter.emit('none'));
emitter.removeAllListeners();
emitter.on(events.errorMonitor, (error) => console.log('monitor', error.message ?? error));
try {
  emitter.emit('error', 'text');
} catch (error) {
  console.log(error.code, error.message);
}
emitter.on('error', (error) => console.log('captured', error.message)).on('b', async () => Promise.reject(new Error('late')));
emitter.emit('b');
process.on('warning', (warning) => console.log(warning.name, warning.message));
for (let count = 0; count < 12; count++) emitter.on('many', second);

function Legacy() {
  events.call(this);
}
util.inherits(Legacy, events);

setImmediate(async () => {
  const source = new Legacy();
  const waiting = events.once(source, 'x');
  source.emit('x', 1, 2);
  await countJobs('once', waiting);
  await countJobs('once aborted', events.once(source, 'x', { signal: AbortSignal.abort() }));
  const iterator = events.on(source, 'y');
  source.emit('y', 3);
  await countJobs('on', iterator.next());
  await countJobs('return', iterator.return());
  for (const start of [(signal) => sleep(1000, 0, { signal }), (signal) => nextTurn(0, { signal }), (signal) => every(1000, 0, { signal }).next(), (signal) => util.aborted(signal, {}).then(() => 1)]) {
    const controller = new AbortController();
    const promise = start(controller.signal);
    controller.abort();
    await countJobs('abort', promise);
  }
  await countJobs('blob', new Blob(['a', 'b']).text());
  const { Readable } = require('stream');
  console.log(await require('stream/consumers').json(Readable.from(['[1', ']'])), await require('stream/consumers').buffer(Readable.from(['a'])));

  const [one, two] = [new AbortController(), new AbortController()];
  const any = AbortSignal.any([one.signal, two.signal]);
  any.onabort = (event) => console.log('any', event.type, event.isTrusted, any.reason.name, any.reason.code, any.reason instanceof Error);
  two.signal.addEventListener('abort', () => console.log('source first', any.aborted));
  two.abort();
  const target = new EventTarget();
  target.addEventListener('e', { handleEvent: (event) => (console.log(event.eventPhase, event.target === target), event.stopImmediatePropagation()) });
  target.addEventListener('e', () => console.log('never'));
  console.log(target.dispatchEvent(new Event('e')), events.getEventListeners(target, 'e').length);
  util.callbackify(async () => Promise.reject(null))((error) => console.log(error.code));
  console.log(util.parseArgs({ args: ['-vn3', '--tag', 'a', '--tag=b', 'file'], allowPositionals: true, options: { v: { type: 'boolean' }, n: { type: 'string', short: 'n' }, tag: { type: 'string', multiple: true } } }));
});
