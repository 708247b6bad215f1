// Seeded random calls on every kind of stream. Each line is one scenario's events, with "|" between ticks.
const { Duplex, PassThrough, Readable, Transform, Writable, finished, pipeline } = require('stream');

const SCENARIOS = Number(process.env.SCENARIOS ?? 120);
let seed = 1;
const random = (n) => (seed = (seed * 48271) % 2147483647) % n;
const pick = (...choices) => choices[random(choices.length)];

function scenario(log) {
  const later = () => pick((f) => f(), (f) => f(), process.nextTick, queueMicrotask, setImmediate);
  const failure = () => (random(12) === 0 ? new Error('x') : undefined);
  const objectMode = random(3) === 0;
  const common = () => {
    const [destroyLater, constructLater] = [later(), later()];
    return {
      objectMode,
      highWaterMark: pick(0, 1, 2, 4, 16),
      ...(random(8) === 0 && { autoDestroy: false }),
      ...(random(6) === 0 && { destroy: (error, done) => destroyLater(() => done(error)) }),
      ...(random(6) === 0 && { construct: (done) => constructLater(() => done(failure())) }),
    };
  };
  const source = () => {
    const when = later();
    let left = random(5);
    return {
      ...(random(5) === 0 && !objectMode && { encoding: 'utf8' }),
      read() {
        log('r');
        when(() => log(`p${+this.push(left-- > 0 ? pick('a', 'bc', 'def') : null)}`));
      },
    };
  };
  const sink = () => {
    const when = later();
    return {
      write: (chunk, _, done) => (log(`w${chunk}`), when(() => done(failure()))),
      ...(random(3) === 0 && { writev: (chunks, done) => (log(`v${chunks.length}`), when(done)) }),
      ...(random(3) === 0 && { final: (done) => (log('f'), when(() => done(failure()))) }),
    };
  };
  const transform = () => {
    const when = later();
    return {
      transform: (chunk, _, done) => (log('t'), when(() => done(failure(), pick(chunk, chunk, null)))),
      ...(random(2) === 0 && { flush: (done) => when(() => done(null, 'z')) }),
    };
  };
  const watch = (name, stream) => {
    for (const type of ['end', 'finish', 'close', 'drain', 'pause', 'resume', 'unpipe', 'error']) {
      stream.on(type, (detail) => log(`${name}.${type}${detail?.code ?? ''}`));
    }
    return stream;
  };
  async function* letters() {
    for (const letter of ['g', 'hi', 'j']) yield letter;
  }
  const from = watch('R', pick(
    () => new Readable({ ...common(), ...source() }),
    () => new Readable({ ...common(), ...source() }),
    () => Readable.from(pick(letters(), ['k', Promise.resolve('l'), 'm'])),
  )());
  const middle = watch('T', pick(
    () => new Transform({ ...common(), ...transform() }),
    () => new PassThrough(common()),
    () => new Duplex({ ...common(), ...source(), ...sink(), allowHalfOpen: random(2) === 0 }),
  )());
  const to = watch('W', new Writable({ ...common(), ...sink() }));
  const reader = () => pick(from, middle);
  const writer = () => pick(middle, to);
  const report = (name) => (error) => log(`${name}:${error?.code ?? error?.message}`);

  const actions = [
    () => reader().on('data', (chunk) => log(`d${chunk}`)),
    () => reader().on('readable', function () {
      for (let chunk; (chunk = this.read(pick(undefined, 2))) !== null; ) log(`g${chunk}`);
    }),
    () => reader().removeAllListeners('readable'),
    () => log(`read${reader().read(pick(undefined, 0, 1, 3))}`),
    () => reader().pause(),
    () => reader().resume(),
    () => reader().unshift('u'),
    () => from.pipe(writer()),
    () => middle.pipe(to),
    () => reader().unpipe(pick(undefined, to)),
    () => pipeline(from, middle, to, report('pipeline')),
    () => pipeline(letters, middle, to, report('pipeline')),
    () => finished(pick(from, middle, to), report('finished')),
    () => log(`write${writer().write(pick('n', 'opq'), pick(undefined, report('written')))}`),
    () => log(`write${writer().write('s')}`),
    () => writer().end(pick(undefined, 'e'), pick(undefined, report('ended'))),
    () => writer().cork(),
    () => writer().uncork(),
    () => pick(from, middle, to).destroy(pick(undefined, new Error('y'))),
    () => reader().toArray().then((chunks) => log(`all${chunks}`), report('all')),
    () => reader().map(String, { concurrency: pick(1, 2) }).take(2).forEach(log).catch(report('map')),
    async () => {
      try {
        for await (const chunk of reader()) if ((log(`i${chunk}`), random(4) === 0)) break;
        log('looped');
      } catch (error) {
        report('loop')(error);
      }
    },
  ];
  for (let count = 2 + random(6); count > 0; count--) {
    const [when, action] = [later(), pick(...actions)];
    when(() => {
      try {
        action();
      } catch (error) {
        report('thrown')(error);
      }
    });
  }
}

(async () => {
  for (let number = 0; number < SCENARIOS; number++) {
    const events = [];
    seed = number * 7919 + 13;
    await new Promise((resolve) => {
      setImmediate(() => {
        const tick = (left) => left > 0 && process.nextTick(() => (events.push('|'), tick(left - 1)));
        const job = (left) => left > 0 && queueMicrotask(() => (events.push('.'), job(left - 1)));
        const turn = (left) => setImmediate(left > 0 ? () => (tick(6), job(12), turn(left - 1)) : resolve);
        tick(12);
        job(24);
        turn(14);
        scenario((event) => events.push(event));
      });
    });
    const text = events.join(' ').replace(/([|.])(?: \1)+/g, (run, mark) => mark + (run.length + 1) / 2);
    console.log(number, text.replace(/( \|6 \.12)+$/, ''));
  }
})();
