// What the libraries that both runtimes share need from this one. It stands in for `internal/runtime`.

const page = binding('page');

module.exports = {
  now: page.glance,
  reportError: page.reportError,
  queueMicrotask: page.queueMicrotask,
  nextTick: page.queueMicrotask,
  /** Settles in the task in which bytes from outside the page have been read. @param {string} label */
  awaitBody: (label) => new Promise((resolve) => page.awaitBody(label, () => resolve(undefined))),
  /** @param {string} message */
  warn: (message) => binding('console').write(2, `${message}\n`),
  /** @param {() => void} callback @param {number} delay */
  startWeakTimer: (callback, delay) => page.delayTask(page.TIMER, 'timeout', delay, callback),
  /** Settles in the task in which a body that the page holds has been read. */
  readBody: () => new Promise((resolve) => page.queueTask(page.NETWORK, 'body', () => resolve(undefined))),
  baseUrl: page.address,
  abortMessages: { aborted: 'signal is aborted without reason', timedOut: 'signal timed out' },
};
