// https://nodejs.org/docs/latest-v22.x/api/timers.html#timers-promises-api

const timers = binding('timers');
const {
  throwIfAborted,
  validateAbortSignal,
  validateBoolean,
  validateNumber,
  validateObject,
} = require('internal/validators');

/** @typedef {{ signal?: AbortSignal, ref?: boolean }} Options */

/** @param {unknown} delay @param {Options} options */
function check(delay, options) {
  if (delay !== undefined && binding('profile').timersPromisesCheckDelay) validateNumber(delay, 'delay');
  validateObject(options, 'options');
  validateAbortSignal(options.signal, 'options.signal');
  if (options.ref !== undefined) validateBoolean(options.ref, 'options.ref');
  throwIfAborted(options.signal);
}

/** @param {AbortSignal} signal */
const abortError = (signal) => require('internal/errors').abortedBy(signal);

/** @param {AbortSignal} signal @param {() => void} listener */
const onAbort = (signal, listener) => require('internal/events/abort-listener').onAbort(signal, listener);

/**
 * A promise whose `resolve` is itself the callback of a timer or an immediate.
 * @param {unknown} delay
 * @param {Options} options
 * @param {(resolve: Function) => any} start
 * @param {(handle: any) => void} clear
 */
function wait(delay, options, start, clear) {
  try {
    check(delay, options);
  } catch (error) {
    return Promise.reject(error);
  }
  const { promise, resolve, reject } = Promise.withResolvers();
  const handle = start(resolve);
  const { signal, ref } = options;
  if (ref === false) handle.unref();
  if (!signal) return promise;
  const stopListening = onAbort(signal, () => {
    clear(handle);
    reject(abortError(signal));
  });
  return require('internal/promises').thenFinally(promise, stopListening);
}

/**
 * @param {number} [delay]
 * @param {unknown} [value]
 * @param {Options} [options]
 */
const setTimeout = (delay, value, options = {}) =>
  wait(delay, options, (resolve) => timers.setTimeout(resolve, delay, value), timers.clearTimeout);

/** @param {unknown} [value] @param {Options} [options] */
const setImmediate = (value, options = {}) =>
  wait(undefined, options, (resolve) => timers.setImmediate(resolve, value), timers.clearImmediate);

/**
 * Yields once per period, catching up on those that passed while the consumer was busy.
 * @param {number} [delay]
 * @param {unknown} [value]
 * @param {Options} [options]
 */
async function* setInterval(delay, value, options = {}) {
  check(delay, options);
  const { signal, ref } = options;
  let owed = 0;
  /** @type {((outcome?: unknown) => void) | undefined} */
  let wake;
  /** @param {unknown} [outcome] */
  const wakeWith = (outcome) => {
    wake?.(outcome);
    wake = undefined;
  };
  const interval = timers.setInterval(() => {
    owed++;
    wakeWith();
  }, delay);
  if (ref === false) interval.unref();
  const stopListening =
    signal &&
    onAbort(signal, () => {
      timers.clearInterval(interval);
      if (wake) wakeWith(Promise.reject(abortError(signal)));
    });
  try {
    for (;;) {
      throwIfAborted(signal);
      if (owed === 0) await new Promise((resolve) => (wake = resolve));
      for (; owed > 0; owed--) yield value;
    }
  } finally {
    timers.clearInterval(interval);
    stopListening?.();
  }
}

class Scheduler {
  yield() {
    return setImmediate();
  }

  /** @param {number} delay @param {Options} [options] */
  wait(delay, options) {
    return setTimeout(delay, undefined, options);
  }
}

module.exports = { setTimeout, setImmediate, setInterval, scheduler: new Scheduler() };
