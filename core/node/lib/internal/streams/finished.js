// `stream.finished`: one callback when a stream has ended, failed or closed too early.

const { nextTick } = binding('process');
const rules = binding('profile').streams;
const { abortedBy, codedError } = require('internal/errors');
const { onAbort } = require('internal/events/abort-listener');
const { bindContext } = require('internal/runtime');
const { ListenerGroup } = require('internal/streams/listener-group');
const status = require('internal/streams/status');
const { fail, validateAbortSignal, validateFunction, validateObject } = require('internal/validators');

/** @typedef {{ readable?: boolean, writable?: boolean, error?: boolean, signal?: AbortSignal }} Options */

/** @param {unknown} stream */
function validateStream(stream) {
  if (!status.isStream(stream) && !status.isWebStream(stream))
    fail('ERR_INVALID_ARG_TYPE', 'stream', ['ReadableStream', 'WritableStream', 'Stream'], stream);
}

/** The state behind a web stream, which has `ended` and `fail`. @param {unknown} stream */
const webStateOf = (stream) =>
  require('web/streams/readable').sourceOf(stream) ?? require('web/streams/writable').sinkOf(stream);

class Watch {
  listeners = new ListenerGroup();
  #stream;
  #settle;
  /** For each side: whether it is watched, whether it is done, and what can be asked of the stream about it. */
  #sides;
  /** Whether the answer waits for `close`. */
  #awaitsClose;

  /**
   * @param {any} stream
   * @param {Options} options
   * @param {(...error: unknown[]) => void} settle
   */
  constructor(stream, options, settle) {
    const hasReadable = status.hasReadableSide(stream);
    const hasWritable = status.hasWritableSide(stream);
    const readable = {
      isWatched: options.readable ?? hasReadable,
      isDone: status.hasGivenAll(stream),
      isOpen: status.isReadable,
    };
    const writable = {
      isWatched: options.writable ?? hasWritable,
      isDone: status.hasWrittenAll(stream),
      isOpen: status.isWritable,
    };
    this.#stream = stream;
    this.#settle = settle;
    this.#sides = { readable, writable };
    this.#awaitsClose =
      status.willEmitClose(stream) && readable.isWatched === hasReadable && writable.isWatched === hasWritable;
    this.#listen(options);
    const reportClosed = () => this.#onClose();
    const reportFinished = () => this.#settleUnlessErrored();
    if (status.isClosed(stream)) nextTick(reportClosed);
    else if (this.#isOverAlready()) nextTick(reportFinished);
  }

  /** @param {Options} options */
  #listen(options) {
    const stream = this.#stream;
    /** @param {string} type @param {Function} listener */
    const on = (type, listener) => this.listeners.add(stream, type, listener);
    const onFinish = () => this.#onSideDone('writable', 'readable');
    const onClose = () => this.#onClose();
    if (status.isRequest(stream)) {
      on('complete', onFinish);
      if (!this.#awaitsClose) on('abort', onClose);
    } else if (this.#sides.writable.isWatched && !stream._writableState) {
      for (const type of ['end', 'close']) on(type, () => stream.writable || onFinish());
    }
    if (!this.#awaitsClose && typeof stream.aborted === 'boolean') on('aborted', onClose);
    on('end', () => this.#onSideDone('readable', 'writable'));
    on('finish', onFinish);
    if (options.error !== false) on('error', (/** @type {unknown} */ error) => this.#settle(error));
    on('close', onClose);
  }

  /** Whether no event is still to come that would give the answer. */
  #isOverAlready() {
    const stream = this.#stream;
    if (stream._writableState?.errorEmitted || stream._readableState?.errorEmitted) return !this.#awaitsClose;
    const { readable, writable } = this.#sides;
    /** @param {typeof readable} side @param {typeof readable} other */
    const isOnlySideOver = (side, other) =>
      !other.isWatched &&
      (!this.#awaitsClose || other.isOpen(stream)) &&
      (side.isDone || side.isOpen(stream) === false);
    return (
      (isOnlySideOver(writable, readable) && !(rules.finishedAwaitsCallbacks && stream._writableState?.pendingcb)) ||
      isOnlySideOver(readable, writable) ||
      Boolean(stream._readableState && stream.req && stream.aborted)
    );
  }

  /** @param {'readable' | 'writable'} name @param {'readable' | 'writable'} otherName */
  #onSideDone(name, otherName) {
    const other = this.#sides[otherName];
    this.#sides[name].isDone = true;
    if (this.#stream.destroyed) this.#awaitsClose = false;
    if (this.#awaitsClose && (other.isWatched || !this.#stream[otherName])) return;
    if (!other.isWatched || other.isDone) this.#settle();
  }

  #onClose() {
    const stream = this.#stream;
    const { readable, writable } = this.#sides;
    const canBeRead = status.hasReadableSide(stream) && typeof stream.pause === 'function';
    const lostInput = readable.isWatched && !readable.isDone && canBeRead && !status.hasGivenAll(stream);
    const lostOutput = writable.isWatched && !writable.isDone && !status.hasWrittenAll(stream);
    this.#settleUnlessErrored(...(lostInput || lostOutput ? [codedError('ERR_STREAM_PREMATURE_CLOSE')] : []));
  }

  /**
   * The stream's own error wins.
   * @param {unknown[]} outcome
   */
  #settleUnlessErrored(...outcome) {
    const error = this.#stream._writableState?.errored || this.#stream._readableState?.errored;
    this.#settle(...(error && error !== true ? [error] : outcome));
  }
}

/**
 * Returns the function that stops watching.
 * @param {any} stream
 * @param {any[]} rest Options, if any, then the callback.
 */
function finished(stream, ...rest) {
  const [given, callback] = rest.length === 1 ? [{}, rest[0]] : rest;
  const options = given ?? {};
  validateObject(options, 'options');
  validateFunction(callback, 'callback');
  validateAbortSignal(options.signal, 'options.signal');
  validateStream(stream);

  let report = bindContext(callback);
  let forgetSignal = () => {};
  /** @param {unknown[]} outcome */
  function settle(...outcome) {
    const pending = report;
    report = undefined;
    forgetSignal();
    pending?.apply(stream, outcome);
  }
  const isWeb = !status.isStream(stream);
  const listeners = isWeb ? new ListenerGroup() : new Watch(stream, options, settle).listeners;
  if (isWeb) {
    const settleLater = (/** @type {unknown} */ error) => nextTick(settle, error);
    require('internal/promises').then(webStateOf(stream).ended.promise, settleLater, settleLater);
  }

  const { signal } = options;
  if (signal && !status.isClosed(stream)) {
    const reportAbort = () => {
      listeners.removeAll();
      settle(abortedBy(signal));
    };
    if (signal.aborted) nextTick(reportAbort);
    else forgetSignal = onAbort(signal, reportAbort);
  }
  return () => {
    report = undefined;
    listeners.removeAll();
  };
}

/**
 * Destroys `stream` with an AbortError when `signal` fires.
 * @param {AbortSignal} signal
 * @param {any} stream
 */
function addAbortSignal(signal, stream) {
  validateAbortSignal(signal ?? null, 'signal');
  validateStream(stream);
  const destroy = () =>
    status.isStream(stream) ? stream.destroy(abortedBy(signal)) : webStateOf(stream).fail(abortedBy(signal));
  if (signal.aborted) destroy();
  else finished(stream, onAbort(signal, destroy));
  return stream;
}

module.exports = { addAbortSignal, finished };
