// Between streams and iterators: `for await` over a Readable, and `Readable.from`.

const { nextTick } = binding('process');
const { Buffer } = require('buffer');
const { codedError, combineErrors } = require('internal/errors');
const { then } = require('internal/promises');
const { finished } = require('internal/streams/finished');
const { destroyAny } = require('internal/streams/lifecycle');
const { isAsyncIterable, isIterable } = require('internal/streams/status');

/** @param {any} stream @param {{ destroyOnReturn?: boolean }} options */
async function* chunksOf(stream, options) {
  /** @type {(value?: unknown) => void} */
  let wake = () => {};
  const onReadable = () => wake();
  let isOver = false;
  /** @type {unknown} */
  let failure;
  stream.on('readable', onReadable);
  const stopWatching = finished(stream, { writable: false }, (/** @type {unknown} */ error) => {
    isOver = true;
    failure = error && combineErrors(failure, error);
    wake();
  });
  try {
    for (;;) {
      const chunk = stream.destroyed ? null : stream.read();
      if (chunk !== null) yield chunk;
      else if (failure) throw failure;
      else if (isOver) return;
      else await new Promise((resolve) => (wake = resolve));
    }
  } catch (error) {
    failure = combineErrors(failure, error);
    throw failure;
  } finally {
    const isLeftEarly = !isOver && !failure;
    if ((failure || options.destroyOnReturn !== false) && (isLeftEarly || stream._readableState.autoDestroy)) {
      destroyAny(stream, null);
    } else {
      stream.off('readable', onReadable);
      stopWatching();
    }
  }
}

/** @param {any} iterator @param {unknown} error */
async function closeIterator(iterator, error) {
  if (error !== undefined && error !== null && typeof iterator.throw === 'function') {
    const result = await iterator.throw(error);
    await result.value;
    if (result.done) return;
  }
  if (typeof iterator.return === 'function') await (await iterator.return()).value;
}

/**
 * @param {LegacyClass} Kind Readable or Duplex.
 * @param {any} iterable
 * @param {object} [options]
 */
function streamFrom(Kind, iterable, options) {
  if (typeof iterable === 'string' || iterable instanceof Buffer) {
    const whole = new Kind({ objectMode: true, ...options });
    whole._read = () => [iterable, null].forEach((chunk) => whole.push(chunk));
    return whole;
  }
  if (!isIterable(iterable)) throw codedError('ERR_INVALID_ARG_TYPE', 'iterable', ['Iterable'], iterable);
  const isAsync = isAsyncIterable(iterable);
  const iterator = iterable[isAsync ? Symbol.asyncIterator : Symbol.iterator]();
  const stream = new Kind({ objectMode: true, highWaterMark: 1, ...options });
  let isPulling = false;

  // It awaits only what is asynchronous, so an array is read within the call.
  async function pull() {
    try {
      for (let wantsMore = true; wantsMore;) {
        const { value, done } = isAsync ? await iterator.next() : iterator.next();
        if (done) {
          stream.push(null);
          return;
        }
        const chunk = !isAsync && typeof value?.then === 'function' ? await value : value;
        if (chunk === null) throw codedError('ERR_STREAM_NULL_VALUES');
        wantsMore = stream.push(chunk);
      }
      isPulling = false;
    } catch (error) {
      stream.destroy(error);
    }
  }

  stream._read = () => {
    if (isPulling) return;
    isPulling = true;
    pull();
  };
  stream._destroy = (/** @type {unknown} */ error, /** @type {Function} */ callback) => {
    then(
      closeIterator(iterator, error),
      () => nextTick(callback, error),
      (thrown) => nextTick(callback, thrown || error),
    );
  };
  return stream;
}

module.exports = { chunksOf, streamFrom };
