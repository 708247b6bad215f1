// `Duplex.from` and `stream.compose`: one Duplex in front of other streams, iterables or functions.

const { nextTick } = binding('process');
const { AbortError } = require('internal/errors');
const { Duplex } = require('internal/streams/duplex');
const { finished } = require('internal/streams/finished');
const { streamFrom } = require('internal/streams/iteration');
const { destroyAny } = require('internal/streams/lifecycle');
const {
  hasReadableSide,
  hasWritableSide,
  isIterable,
  isReadable,
  isStream,
  isWritable,
} = require('internal/streams/status');
const { fail, throwIfAborted } = require('internal/validators');

/** A callback that waits for one event. */
class Slot {
  /** @type {Function | undefined} */
  callback;

  /**
   * Calls it, if there is one, and says whether there was.
   * @param {unknown[]} args
   */
  release = (...args) => {
    const { callback } = this;
    this.callback = undefined;
    callback?.(...args);
    return callback !== undefined;
  };
}

/**
 * A Duplex that writes to `head` and reads from `tail`. `onFinish` is to be called when the writes are through.
 * @param {any} head
 * @param {any} tail
 */
function front(head, tail) {
  const [writable, readable] = [Boolean(isWritable(head)), Boolean(isReadable(tail))];
  const [drain, finish, data] = [new Slot(), new Slot(), new Slot()];
  const duplex = new Duplex({
    writable,
    readable,
    writableObjectMode: Boolean(head?.writableObjectMode),
    readableObjectMode: Boolean(tail?.readableObjectMode),
    /**
     * @param {unknown} chunk
     * @param {string} encoding
     * @param {Function} callback
     */
    write: (chunk, encoding, callback) => (head.write(chunk, encoding) ? callback() : (drain.callback = callback)),
    /** @param {Function} callback */
    final(callback) {
      head.end();
      finish.callback = callback;
    },
    read() {
      for (let chunk = tail.read(); chunk !== null; chunk = tail.read()) if (!duplex.push(chunk)) return;
      data.callback = duplex._read;
    },
  });
  const listen = () => {
    if (writable) head.on('drain', drain.release);
    if (readable) tail.on('readable', data.release).on('end', () => duplex.push(null));
  };
  const forget = () => [drain, finish, data].forEach((slot) => (slot.callback = undefined));
  return { duplex, writable, readable, listen, forget, onFinish: () => finish.release() };
}

/** @param {any} head @param {any} tail */
function fromPair(head, tail) {
  const { duplex, writable, readable, listen, forget, onFinish } = front(head, tail);
  const closing = new Slot();
  let isOver = false;
  /** @param {unknown} error */
  const onSideOver = (error) => {
    if (error) destroyAny(tail, error);
    isOver = true;
    if (!closing.release(error) && error) duplex.destroy(error);
  };
  if (writable) finished(head, onSideOver);
  if (writable) head.on('finish', onFinish);
  if (readable) finished(tail, onSideOver);
  listen();
  duplex._destroy = (/** @type {unknown} */ reason, /** @type {Function} */ callback) => {
    forget();
    if (isOver) return callback(reason);
    closing.callback = callback;
    return [head, tail].forEach((stream) => destroyAny(stream, reason || new AbortError()));
  };
  return duplex;
}

/**
 * `body` takes what is written as an async iterable, and gives an iterable or a promise.
 * @param {Function} body
 */
function fromFunction(body) {
  const controller = new (require('web/abort').AbortController)();
  const { signal } = controller;
  /** @type {PromiseWithResolvers<{ chunk?: unknown, done?: boolean, callback: Function }>} */
  let handover = Promise.withResolvers();
  async function* written() {
    for (;;) {
      const { chunk, done, callback } = await handover.promise;
      nextTick(callback);
      if (done) return;
      throwIfAborted(signal);
      handover = Promise.withResolvers();
      yield chunk;
    }
  }
  const result = body(written(), { signal });
  /** @type {Record<string, any>} */
  const options = {
    objectMode: true,
    write: (chunk, _encoding, callback) => handover.resolve({ chunk, callback }),
    final: (callback) => handover.resolve({ done: true, callback }),
    destroy(error, callback) {
      controller.abort();
      callback(error);
    },
  };
  if (hasReadableSide(result) && hasWritableSide(result)) return result;
  if (isIterable(result)) return streamFrom(Duplex, result, options);
  if (typeof result?.then !== 'function')
    fail('ERR_INVALID_RETURN_VALUE', 'Iterable, AsyncIterable or AsyncFunction', 'body', result);

  const outcome = result.then(
    (value) => value === undefined || value === null || fail('ERR_INVALID_RETURN_VALUE', 'nully', 'body', value),
    (error) => destroyAny(sink, error),
  );
  const final = (callback) =>
    options.final(() =>
      outcome.then(
        () => nextTick(callback, null),
        (error) => nextTick(callback, error),
      ),
    );
  const sink = new Duplex({ ...options, readable: false, final });
  return sink;
}

/** @param {PromiseLike<unknown>} promise */
function fromPromise(promise) {
  const duplex = new Duplex({ objectMode: true, writable: false, read() {} });
  /** @param {unknown} value */
  const deliver = (value) => {
    if (value !== undefined && value !== null) duplex.push(value);
    duplex.push(null);
  };
  promise.then(deliver, (error) => destroyAny(duplex, error));
  return duplex;
}

/** @param {any} body @returns {any} */
function duplexFrom(body) {
  if (hasReadableSide(body))
    return typeof body.write === 'function' && body._readableState ? body : fromPair(undefined, body);
  if (isStream(body)) return fromPair(hasWritableSide(body) ? body : undefined, undefined);
  if (typeof body === 'function') return fromFunction(body);
  if (isIterable(body)) return streamFrom(Duplex, body, { objectMode: true, writable: false });
  if (typeof body?.writable === 'object' || typeof body?.readable === 'object') {
    const [head, tail] = [body.writable, body.readable].map((side) =>
      !side || isStream(side) ? side : duplexFrom(side),
    );
    return fromPair(head, tail);
  }
  if (typeof body?.then === 'function') return fromPromise(body);
  const kinds = ['Blob', 'ReadableStream', 'WritableStream', 'Stream', 'Iterable', 'AsyncIterable', 'Function'];
  return fail('ERR_INVALID_ARG_TYPE', 'body', [...kinds, '{ readable, writable } pair', 'Promise'], body);
}

/** @param {any[]} given */
function compose(...given) {
  if (given.length === 0) fail('ERR_MISSING_ARGS', 'streams');
  if (given.length === 1) return duplexFrom(given[0]);
  const last = given.length - 1;
  const stages = given.map((stage, index) =>
    typeof stage === 'function' && index % last === 0 ? duplexFrom(stage) : stage,
  );
  stages.forEach((stage, index) => {
    if (!isStream(stage)) return;
    if (index < last && !isReadable(stage))
      fail('ERR_INVALID_ARG_VALUE', `streams[${index}]`, given[index], 'must be readable');
    if (index > 0 && !isWritable(stage))
      fail('ERR_INVALID_ARG_VALUE', `streams[${index}]`, given[index], 'must be writable');
  });

  const closing = new Slot();
  let isOver = false;
  const tail = require('internal/streams/pipeline').startPipeline(stages, (/** @type {unknown} */ error) => {
    isOver = true;
    if (!closing.release(error) && (error || (!readable && !writable))) duplex.destroy(error);
  });
  const { duplex, writable, readable, listen, forget, onFinish } = front(stages[0], tail);
  if (writable) finished(tail, onFinish);
  listen();
  duplex._destroy = (/** @type {unknown} */ reason, /** @type {Function} */ callback) => {
    const error = reason || (isOver ? reason : new AbortError());
    forget();
    destroyAny(tail, error);
    if (isOver) callback(error);
    else closing.callback = callback;
  };
  return duplex;
}

module.exports = { compose, duplexFrom };
