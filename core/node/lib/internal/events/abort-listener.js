// Listening for an abort in a way that the program's own listeners cannot prevent.

const { fail, validateAbortSignal, validateFunction } = require('internal/validators');

/**
 * Calls `listener` when `signal` fires, or in a microtask if it has. Returns the function that stops listening.
 * @param {AbortSignal} signal
 * @param {() => void} listener
 * @returns {() => void}
 */
function onAbort(signal, listener) {
  if (signal.aborted) {
    require('internal/runtime').queueMicrotask(() => listener());
    return () => {};
  }
  signal.addEventListener('abort', listener, { once: true, [require('web/event-target').UNSTOPPABLE]: true });
  return () => signal.removeEventListener('abort', listener);
}

/**
 * `events.addAbortListener`.
 * @param {AbortSignal} signal
 * @param {() => void} listener
 */
function addAbortListener(signal, listener) {
  if (signal === undefined) fail('ERR_INVALID_ARG_TYPE', 'signal', 'AbortSignal', signal);
  validateAbortSignal(signal, 'signal');
  validateFunction(listener, 'listener');
  return { __proto__: null, [Symbol.for('nodejs.dispose')]: onAbort(signal, listener) };
}

module.exports = { addAbortListener, onAbort };
