// The start and the end of every stream: `_construct`, failure and `destroy`.

const { nextTick } = binding('process');
const rules = binding('profile').streams;
const EventEmitter = require('events');
const { AbortError, codedError, combineErrors } = require('internal/errors');
const { DESTROYED, isDestroyed, isReadable, isRequest, isStream, isWritable } = require('internal/streams/status');

/**
 * A `destroy` that waits for `_construct` to finish.
 * @type {WeakMap<object, (error?: unknown) => void>}
 */
const deferredDestroys = new WeakMap();

/**
 * The states that `stream` has, the writable one first.
 * @param {any} stream
 * @returns {any[]}
 */
const sidesOf = (stream) => [stream._writableState, stream._readableState].filter(Boolean);

/** @param {any} stream @param {object} fields */
function setOnSides(stream, fields) {
  for (const side of sidesOf(stream)) Object.assign(side, fields);
}

/** @param {any} stream @param {string} flag */
const anySide = (stream, flag) => Boolean(stream._writableState?.[flag] || stream._readableState?.[flag]);

/**
 * The first error is the one that a stream keeps.
 * @param {any} stream
 * @param {unknown} error
 */
function recordError(stream, error) {
  if (error) for (const side of sidesOf(stream)) side.errored ||= error;
}

/** @param {any} stream @param {unknown} error */
function emitError(stream, error) {
  if (anySide(stream, 'errorEmitted')) return;
  setOnSides(stream, { errorEmitted: true });
  stream.emit('error', error);
}

/** @param {any} stream @param {unknown} error */
function emitClose(stream, error) {
  if (error) emitError(stream, error);
  setOnSides(stream, { closeEmitted: true });
  for (const side of sidesOf(stream)) side.hideLevel();
  if (anySide(stream, 'emitClose')) stream.emit('close');
}

/**
 * @param {any} stream
 * @param {unknown} reason
 * @param {Function} [callback]
 */
function runDestroy(stream, reason, callback) {
  let isDone = false;
  /** @param {unknown} [error] */
  function onDestroyed(error) {
    if (isDone) return;
    isDone = true;
    recordError(stream, error);
    setOnSides(stream, { closed: true });
    if (typeof callback === 'function') callback(error);
    nextTick(emitClose, stream, error);
  }
  try {
    stream._destroy(reason || null, onDestroyed);
  } catch (error) {
    onDestroyed(error);
  }
}

/**
 * The members that Readable and Writable share.
 * @type {Record<PropertyKey, any> & ThisType<any>}
 */
const lifecycleMembers = {
  /** @param {unknown} [error] @param {Function} [callback] */
  destroy(error, callback) {
    if (anySide(this, 'destroyed')) {
      if (typeof callback === 'function') callback();
      return this;
    }
    this._writableState?.abandonWaiters();
    recordError(this, error);
    setOnSides(this, { destroyed: true });
    if (sidesOf(this)[0].constructed) runDestroy(this, error, callback);
    else deferredDestroys.set(this, (later) => runDestroy(this, combineErrors(later, error), callback));
    return this;
  },

  /** @param {unknown} error @param {Function} callback */
  _destroy(error, callback) {
    callback(error);
  },

  /** Makes a destroyed stream usable again, as a socket that reconnects is. */
  _undestroy() {
    setOnSides(this, {
      constructed: true,
      destroyed: false,
      closed: false,
      closeEmitted: false,
      errored: null,
      errorEmitted: false,
    });
    for (const side of sidesOf(this)) side.reopen();
  },

  get destroyed() {
    const sides = sidesOf(this);
    return sides.length > 0 && sides.every((side) => side.destroyed);
  },

  set destroyed(destroyed) {
    setOnSides(this, { destroyed });
  },

  get closed() {
    return sidesOf(this).at(-1)?.closed ?? false;
  },

  get errored() {
    return sidesOf(this).at(-1)?.errored ?? null;
  },

  /** @param {unknown} error */
  [EventEmitter.captureRejectionSymbol](error) {
    this.destroy(error);
  },

  async [Symbol.for('nodejs.asyncDispose')]() {
    const isComplete = this._readableState ? this.readableEnded : this.writableFinished;
    if (!this.destroyed) this.destroy(isComplete ? null : new AbortError());
    await new Promise((resolve, reject) => {
      require('internal/streams/finished').finished(this, (/** @type {any} */ error) =>
        error && error.name !== 'AbortError' ? reject(error) : resolve(null),
      );
    });
  },
};

/**
 * Fails `stream`: destroys it, or only emits the error where `autoDestroy` is off.
 * @param {any} stream
 * @param {unknown} error
 * @param {boolean} [byTick]
 */
function failStream(stream, error, byTick = false) {
  if (anySide(stream, 'destroyed')) return;
  if (anySide(stream, 'autoDestroy')) {
    stream.destroy(error);
  } else if (error) {
    recordError(stream, error);
    if (byTick) nextTick(emitError, stream, error);
    else emitError(stream, error);
  }
}

/** @param {any} stream */
function construct(stream) {
  let isDone = false;
  /** @param {unknown} [error] */
  function onConstructed(error) {
    if (isDone) return failStream(stream, error ?? codedError('ERR_MULTIPLE_CALLBACK'));
    isDone = true;
    setOnSides(stream, { constructed: true });
    if (anySide(stream, 'destroyed')) return deferredDestroys.get(stream)?.(error);
    if (error) return failStream(stream, error, true);
    const startWork = () =>
      sidesOf(stream)
        .reverse()
        .forEach((side) => side.onConstructed());
    return rules.startsLateAfterConstruct ? nextTick(startWork) : startWork();
  }
  try {
    stream._construct((/** @type {unknown} */ error) => nextTick(onConstructed, error));
  } catch (error) {
    nextTick(onConstructed, error);
  }
}

/**
 * Ends the constructor of a stream whose states exist. `hooks` are the options that become `_hook` methods.
 * @param {any} stream
 * @param {any} options
 * @param {string[]} hooks
 */
function initializeStream(stream, options, hooks) {
  for (const hook of [...hooks, 'destroy', 'construct']) {
    if (typeof options?.[hook] === 'function') stream[`_${hook}`] = options[hook];
  }
  EventEmitter.call(stream, options);
  if (options?.signal) require('internal/streams/finished').addAbortSignal(options.signal, stream);
  if (typeof stream._construct !== 'function') return;
  setOnSides(stream, { constructed: false });
  nextTick(construct, stream);
}

/**
 * Destroys anything stream-like by whatever means it has. One that still had work to do gets an AbortError.
 * @param {any} stream
 * @param {unknown} [reason]
 */
function destroyAny(stream, reason) {
  if (!stream || isDestroyed(stream)) return;
  const isComplete = isStream(stream) && !isReadable(stream) && !isWritable(stream);
  const error = reason || (isComplete ? reason : new AbortError());
  // A server's request is destroyed without its socket, which the response still needs.
  if (typeof stream._dumped === 'boolean' && !isRequest(stream.req)) stream.socket = null;
  const request = [stream, stream.req].find(isRequest);
  if (request) request.abort();
  else if (typeof stream.destroy === 'function') stream.destroy(error);
  else if (typeof stream.close === 'function') stream.close();
  else nextTick(closeOldStream, stream, error);
  if (!stream.destroyed) stream[DESTROYED] = true;
}

/** @param {any} stream @param {unknown} [error] */
function closeOldStream(stream, error) {
  stream.emit(error ? 'error' : 'close', ...(error ? [error] : []));
  if (error) nextTick(closeOldStream, stream);
}

module.exports = { destroyAny, failStream, initializeStream, lifecycleMembers, recordError };
