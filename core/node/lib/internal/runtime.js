// What the libraries that both runtimes share need from this one.

const { emitWarning, getContext, nextTick, now, setContext } = binding('process');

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
 * `fn`, made to run with the AsyncLocalStorage stores of this moment.
 * @param {Function} fn
 */
function bindContext(fn) {
  const context = getContext();
  /** @this {unknown} @param {unknown[]} args */
  return function withContext(...args) {
    const outer = getContext();
    setContext(context);
    try {
      return fn.apply(this, args);
    } finally {
      setContext(outer);
    }
  };
}

module.exports = {
  abortMessages: { aborted: 'This operation was aborted', timedOut: 'The operation was aborted due to timeout' },
  /** @type {((label: string) => Promise<void>) | undefined} Only a browser reads a body in a task of its own. */
  awaitBody: undefined,
  bindContext,
  nextTick,
  now,
  reportError,
  warn: emitWarning,
  queueMicrotask,
  /** A timer that keeps nothing alive. */
  startWeakTimer: binding('timers').setUnrefTimeout,
  /** How many listeners of one type a new EventTarget takes without a warning. */
  listenerLimit: () => 10,
  /**
   * An async listener that rejects counts as one that throws.
   * @param {any} result
   */
  watchListenerResult(result) {
    if (typeof result?.then === 'function') result.then(undefined, reportError);
  },
};
