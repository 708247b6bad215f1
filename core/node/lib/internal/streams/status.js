// Questions about anything that acts as a stream, including older ones that have no state objects.

const DESTROYED = Symbol.for('nodejs.stream.destroyed');

/** @param {any} value @param {string} method */
const emitsAndHas = (value, method) => typeof value?.on === 'function' && typeof value[method] === 'function';

/** @param {any} value */
const isStream = (value) =>
  Boolean(value?._readableState || value?._writableState) || emitsAndHas(value, 'write') || emitsAndHas(value, 'pipe');

/**
 * A Writable has `pipe` too, and a Duplex may have had this side turned off.
 * @param {any} value
 */
const hasReadableSide = (value) =>
  emitsAndHas(value, 'pipe') &&
  (!value._writableState || Boolean(value._readableState && value._readableState.readable !== false));

/** @param {any} value */
const hasWritableSide = (value) =>
  emitsAndHas(value, 'write') && (!value._readableState || value._writableState?.writable !== false);

/** A ReadableStream, a WritableStream, or a pair of them such as a TransformStream. @param {any} value @returns {boolean} */
const isWebStream = (value) =>
  typeof (value?.getReader ?? value?.getWriter) === 'function' ||
  (typeof value?.readable?.getReader === 'function' && typeof value.writable?.getWriter === 'function');

/** @param {any} value */
const isAsyncIterable = (value) => typeof value?.[Symbol.asyncIterator] === 'function';

/** @param {any} value */
const isIterable = (value) => isAsyncIterable(value) || typeof value?.[Symbol.iterator] === 'function';

/**
 * An HTTP client request.
 * @param {any} value
 */
const isRequest = (value) => Boolean(value?.setHeader) && typeof value.abort === 'function';

/** @param {any} stream */
function isDestroyed(stream) {
  if (!isStream(stream)) return null;
  return Boolean(stream.destroyed || stream[DESTROYED] || (stream._writableState ?? stream._readableState)?.destroyed);
}

/**
 * Whether more can be read; null if the value does not say.
 * @param {any} stream
 */
function isReadable(stream) {
  if (typeof stream?.readable !== 'boolean') return null;
  return stream.readable && !isDestroyed(stream) && hasReadableSide(stream);
}

/**
 * Whether more can be written; null if the value does not say.
 * @param {any} stream
 */
function isWritable(stream) {
  if (typeof stream?.writable !== 'boolean') return null;
  return stream.writable && !isDestroyed(stream) && hasWritableSide(stream) && stream.writableEnded !== true;
}

/**
 * Whether all its data has been taken, even if `end` is still to come.
 * @param {any} stream
 */
function hasGivenAll(stream) {
  const state = stream._readableState;
  if (!hasReadableSide(stream) || !state || state.errored) return false;
  return Boolean(state.endEmitted || (state.ended && state.length === 0));
}

/**
 * Whether it was ended and has written everything, even if `finish` is still to come.
 * @param {any} stream
 */
function hasWrittenAll(stream) {
  if (!hasWritableSide(stream)) return false;
  if (stream.writableFinished === true) return true;
  const state = stream._writableState;
  return Boolean(state && !state.errored && (state.finished || (state.ended && state.length === 0)));
}

/**
 * An HTTP response has no state objects.
 * @param {any} stream
 */
const isServerResponse = (stream) => typeof stream._sent100 === 'boolean' && typeof stream._closed === 'boolean';

/** @param {any} stream */
function isClosed(stream) {
  if (typeof stream.closed === 'boolean') return stream.closed;
  return Boolean(stream._writableState?.closed || stream._readableState?.closed || stream._closed === true);
}

/**
 * Whether a `close` event can be relied on.
 * @param {any} stream
 */
function willEmitClose(stream) {
  const state = stream._writableState ?? stream._readableState;
  return state ? Boolean(state.autoDestroy && state.emitClose && state.closed === false) : isServerResponse(stream);
}

/** @param {any} stream */
const isDisturbed = (stream) => Boolean(stream?.readableDidRead || stream?.readableAborted);

/** @param {any} stream */
const isErrored = (stream) => Boolean((stream?._readableState ?? stream?._writableState)?.errorEmitted);

module.exports = {
  DESTROYED,
  hasGivenAll,
  hasReadableSide,
  hasWritableSide,
  hasWrittenAll,
  isAsyncIterable,
  isClosed,
  isDestroyed,
  isDisturbed,
  isErrored,
  isIterable,
  isReadable,
  isRequest,
  isStream,
  isWebStream,
  isWritable,
  willEmitClose,
};
