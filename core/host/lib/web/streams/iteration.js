// From a ReadableStream to an async iterator, and back.

const { then } = require('internal/promises');
const { Outcome, ignore } = require('web/streams/outcome');
const { ChunkQueue } = require('web/streams/queue');
const { Source } = require('web/streams/source');

const ASYNC_ITERATOR = Object.getPrototypeOf(Object.getPrototypeOf(async function* () {}).prototype);

/** https://streams.spec.whatwg.org/#rs-asynciterator @param {any} source @param {boolean} keepsOpen */
function iterate(source, keepsOpen) {
  source.acquire();
  let isDone = false;
  /** What the next call has to wait for. In Node, the first `next` waits a job. @type {Promise<any> | undefined} */
  let latest;
  let hasBegun = false;

  function read() {
    const outcome = new Outcome();
    if (isDone) return outcome.resolve({ done: true, value: undefined }).promise;
    const finish = () => {
      latest = undefined;
      isDone = true;
      source.release();
      return outcome;
    };
    source.read({
      chunk(/** @type {unknown} */ value) {
        latest = undefined;
        outcome.resolve({ value, done: false });
      },
      end: () => finish().resolve({ done: true, value: undefined }),
      fail: (/** @type {unknown} */ error) => finish().reject(error),
    });
    return outcome.promise;
  }

  /** @param {unknown} value */
  async function stop(value) {
    if (isDone) return { done: true, value };
    isDone = true;
    const cancelling = keepsOpen ? undefined : source.cancel(value);
    source.release();
    if (cancelling) await cancelling;
    return { done: true, value };
  }

  /** @param {() => Promise<unknown>} step */
  function inTurn(step) {
    hasBegun = true;
    return (latest = latest ? then(latest, step, step) : step());
  }

  return {
    __proto__: ASYNC_ITERATOR,
    next() {
      if (!hasBegun) latest = Promise.resolve();
      return inTurn(read);
    },
    return: (/** @type {unknown} */ value) => inTurn(() => stop(value)),
  };
}

/** https://streams.spec.whatwg.org/#readable-stream-from-iterable @param {any} iterable */
function sourceFrom(iterable) {
  if (!(iterable[Symbol.asyncIterator] ?? iterable[Symbol.iterator])) {
    throw require('internal/errors').errorWithCode(TypeError, 'ERR_ARG_NOT_ITERABLE', `${iterable} must be iterable`);
  }
  async function* delegate() {
    return yield* iterable;
  }
  const iterator = iterable[Symbol.asyncIterator]?.() ?? delegate();
  /** @param {IteratorResult<unknown>} result */
  const pass = ({ done, value }) => (done ? source.close() : source.enqueue(value));
  /** @type {any} */
  const source = new Source(new ChunkQueue('ReadableStream', undefined, 0), {
    start: ignore,
    pull: async () => then(iterator.next(), pass),
    cancel: async (/** @type {unknown} */ reason) =>
      iterator.return ? then(iterator.return(reason), ignore) : Promise.resolve(),
  });
  return source.start();
}

module.exports = { iterate, sourceFrom };
