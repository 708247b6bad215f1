// Reports what nothing caught: to the window's listeners, and then to the console unless one cancels that.
// https://html.spec.whatwg.org/multipage/webappapis.html#runtime-script-errors

const { fire } = require('browser/event-target');
const { ErrorEvent, PromiseRejectionEvent } = require('browser/events');
const { formatWithOptions } = require('browser/format');

/** What an `error` listener throws goes straight to the console. */
let isReporting = false;

/** @param {string} prefix @param {unknown} error */
const print = (prefix, error) => binding('console').write(2, `${prefix} ${formatWithOptions({}, error)}\n`);

/** @param {any} error */
function summarize(error) {
  try {
    return Object(error) === error && error.toString === Object.prototype.toString
      ? `#<${error.constructor.name}>`
      : String(error);
  } catch {
    return 'exception';
  }
}

/** @param {unknown} error */
function reportException(error, filename = '', lineno = 0, colno = 0) {
  if (isReporting) return print('Uncaught', error);
  const message = `Uncaught ${summarize(error)}`;
  isReporting = true;
  const isUnhandled = fire(
    globalThis,
    new ErrorEvent('error', { cancelable: true, message, filename, lineno, colno, error }),
  );
  isReporting = false;
  if (isUnhandled) print('Uncaught', error);
}

/** @param {Promise<unknown>} promise @param {unknown} reason */
function reportRejection(promise, reason) {
  const event = new PromiseRejectionEvent('unhandledrejection', { cancelable: true, promise, reason });
  if (fire(globalThis, event)) print('Uncaught (in promise)', reason);
}

/** @param {Promise<unknown>} promise @param {unknown} reason */
function reportHandled(promise, reason) {
  fire(globalThis, new PromiseRejectionEvent('rejectionhandled', { promise, reason }));
}

module.exports = { reportError: binding('page').reportError, reportException, reportHandled, reportRejection };
