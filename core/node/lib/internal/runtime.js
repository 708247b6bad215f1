// What the libraries that both runtimes share need from this one.

const { emitWarning, getContext, isEmitter, nextTick, now, setContext } = binding('process');

/**
 * Raises `error` as an uncaught exception, from a tick.
 * @param {unknown} error
 */
function reportError(error) {
  nextTick(function rethrow() {
    throw error;
  });
}

/**
 * Calls `fn` with the AsyncLocalStorage stores of `context`.
 * @param {unknown} context
 * @param {Function} fn
 * @param {unknown} self
 * @param {unknown[]} args
 */
function runInContext(context, fn, self, args) {
  const outer = getContext();
  setContext(context);
  try {
    return Reflect.apply(fn, self, args);
  } finally {
    setContext(outer);
  }
}

/**
 * `fn`, made to run with the stores of this moment.
 * @param {Function} fn
 */
function bindContext(fn) {
  const context = getContext();
  /** @this {unknown} @param {unknown[]} args */
  return function withContext(...args) {
    return runInContext(context, fn, this, args);
  };
}

module.exports = {
  abortMessages: { aborted: 'This operation was aborted', timedOut: 'The operation was aborted due to timeout' },
  /** @type {((label: string) => Promise<void>) | undefined} Only a browser reads a body in a task of its own. */
  awaitBody: undefined,
  /** @type {(() => Promise<void>) | undefined} */
  readBody: undefined,
  /** @type {string | undefined} Only a page has an address for relative URLs. */
  baseUrl: undefined,
  bindContext,
  runInContext,
  nextTick,
  now,
  reportError,
  warn: emitWarning,
  queueMicrotask,
  /** A timer that keeps nothing alive. */
  startWeakTimer: binding('timers').setUnrefTimeout,
  /** How many listeners of one type a new EventTarget takes without a warning. It does not load `events`. */
  listenerLimit: () => (isEmitter() ? require('events').defaultMaxListeners : 10),
  /**
   * An async listener that rejects counts as one that throws.
   * @param {any} result
   */
  watchListenerResult(result) {
    if (typeof result?.then === 'function') result.then(undefined, reportError);
  },
};
