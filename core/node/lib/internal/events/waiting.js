// `events.once` and `events.on`: events as a promise and as an async iterator.

const { onAbort } = require('internal/events/abort-listener');
const { fail, throwIfAborted, validateAbortSignal, validateInteger, validateObject } = require('internal/validators');

/** Listeners on an emitter or an EventTarget that are all removed together. */
class Subscriptions {
  /** @type {(() => void)[]} */
  #removals = [];

  /**
   * @param {any} source
   * @param {string | symbol} type
   * @param {Function} listener
   * @param {'on' | 'once'} method
   */
  listen(source, type, listener, method) {
    if (typeof source.on === 'function') {
      source[method](type, listener);
      this.#removals.push(() => source.removeListener(type, listener));
    } else if (typeof source.addEventListener === 'function') {
      source.addEventListener(type, listener, { [require('web/event-target').UNSTOPPABLE]: true });
      this.#removals.push(() => source.removeEventListener(type, listener));
    } else {
      fail('ERR_INVALID_ARG_TYPE', 'emitter', 'EventEmitter', source);
    }
  }

  /**
   * Hears of an `error` event and of an abort.
   * @param {any} source
   * @param {string | symbol} type
   * @param {AbortSignal | undefined} signal
   * @param {(error: unknown) => void} onFailure
   */
  listenForFailure(source, type, signal, onFailure) {
    if (type !== 'error' && typeof source.on === 'function') this.listen(source, 'error', onFailure, 'on');
    if (signal) this.#removals.push(onAbort(signal, () => onFailure(require('internal/errors').abortedBy(signal))));
  }

  cancel() {
    for (const remove of this.#removals.splice(0).reverse()) remove();
  }
}

/** @param {{ signal?: AbortSignal }} options */
function liveSignalOf(options) {
  validateObject(options, 'options');
  validateAbortSignal(options.signal, 'options.signal');
  throwIfAborted(options.signal);
  return options.signal;
}

/**
 * Async, and returning a promise, as Node's is: the caller resumes up to three jobs after the event.
 * @param {any} source
 * @param {string | symbol} type
 * @param {{ signal?: AbortSignal }} [options]
 * @returns {Promise<any[]>}
 */
async function once(source, type, options = {}) {
  const signal = liveSignalOf(options);
  return new Promise((resolve, reject) => {
    const subscriptions = new Subscriptions();
    /** @param {unknown[]} args */
    const onEvent = (...args) => {
      subscriptions.cancel();
      resolve(args);
    };
    subscriptions.listen(source, type, onEvent, 'once');
    subscriptions.listenForFailure(source, type, signal, (error) => {
      subscriptions.cancel();
      reject(error);
    });
  });
}

const asyncIteratorPrototype = Object.getPrototypeOf(Object.getPrototypeOf(async function* () {}).prototype);

/**
 * @param {any} source
 * @param {string | symbol} type
 * @param {any} [options]
 * @param {(args: unknown[]) => unknown} [valueOf] What to yield for an event's arguments.
 * @returns {AsyncIterableIterator<any>}
 */
function on(source, type, options = {}, valueOf = (args) => args) {
  const signal = liveSignalOf(options);
  const highWaterMark = options.highWaterMark ?? options.highWatermark ?? Number.MAX_SAFE_INTEGER;
  const lowWaterMark = options.lowWaterMark ?? options.lowWatermark ?? 1;
  validateInteger(highWaterMark, 'options.highWaterMark', 1);
  validateInteger(lowWaterMark, 'options.lowWaterMark', 1);

  const subscriptions = new Subscriptions();
  /** @type {unknown[]} */
  const backlog = [];
  /** @type {PromiseWithResolvers<IteratorResult<unknown>>[]} */
  const readers = [];
  /**
   * A failure that no reader has been told of yet.
   * @type {unknown[]}
   */
  const failures = [];
  let isPaused = false;
  let isClosed = false;

  function close() {
    subscriptions.cancel();
    isClosed = true;
    const end = { value: undefined, done: /** @type {const} */ (true) };
    for (const reader of readers.splice(0)) reader.resolve(end);
    return Promise.resolve(end);
  }

  /** @param {unknown} error */
  function onFailure(error) {
    if (readers.length > 0) readers.shift()?.reject(error);
    else failures.push(error);
    close();
  }

  /** @param {unknown[]} args */
  function onEvent(...args) {
    if (readers.length > 0) {
      readers.shift()?.resolve({ value: valueOf(args), done: false });
    } else if (backlog.push(valueOf(args)) > highWaterMark && !isPaused) {
      isPaused = true;
      source.pause();
    }
  }

  function next() {
    if (backlog.length > 0) {
      const value = backlog.shift();
      if (isPaused && backlog.length < lowWaterMark) {
        source.resume();
        isPaused = false;
      }
      return Promise.resolve({ value, done: false });
    }
    if (failures.length > 0) return Promise.reject(failures.pop());
    if (isClosed) return close();
    const reader = Promise.withResolvers();
    readers.push(reader);
    return reader.promise;
  }

  subscriptions.listen(source, type, onEvent, 'on');
  subscriptions.listenForFailure(source, type, signal, onFailure);
  for (const closing of options.close ?? []) subscriptions.listen(source, closing, close, 'on');
  return Object.assign(Object.create(asyncIteratorPrototype), {
    next,
    return: close,
    /** @param {unknown} error */
    throw(error) {
      if (!(error instanceof Error)) fail('ERR_INVALID_ARG_TYPE', 'EventEmitter.AsyncIterator', 'Error', error);
      onFailure(error);
    },
  });
}

module.exports = { on, once };
