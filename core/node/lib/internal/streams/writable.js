// https://nodejs.org/docs/latest-v22.x/api/stream.html#class-streamwritable

const { nextTick } = binding('process');
const { Buffer } = require('buffer');
const { codedError } = require('internal/errors');
const { addMembers, legacyClass } = require('internal/legacy-class');
const { Stream } = require('internal/streams/base');
const { failStream, initializeStream, lifecycleMembers } = require('internal/streams/lifecycle');
const { chunkAsBuffer, wrongChunk } = require('internal/streams/side');
const { WritableState, nop } = require('internal/streams/writable-state');

/**
 * @this {any}
 * @param {object} [options]
 * @returns {any}
 */
function Writable(options) {
  if (!(this instanceof Writable)) return Reflect.construct(Writable, [options]);
  this._writableState = new WritableState(options, this, false);
  initializeStream(this, options, ['write', 'writev', 'final']);
}

/**
 * The chunk and encoding that `_write` will be given.
 * @param {WritableState} state
 * @param {unknown} chunk
 * @param {string} encoding
 */
function normalize(state, chunk, encoding) {
  if (chunk === null) throw codedError('ERR_STREAM_NULL_VALUES');
  if (state.objectMode) return { chunk, encoding };
  const given = encoding || state.defaultEncoding;
  if (given !== 'buffer' && !Buffer.isEncoding(given)) throw codedError('ERR_UNKNOWN_ENCODING', given);
  if (typeof chunk === 'string' && !state.decodeStrings) return { chunk, encoding: given };
  const bytes = typeof chunk === 'string' ? Buffer.from(chunk, given) : chunkAsBuffer(chunk);
  if (!bytes) throw wrongChunk(chunk);
  return { chunk: bytes, encoding: 'buffer' };
}

/**
 * Whether there is room for more, or the error with which the write was refused.
 * @param {any} stream
 * @param {unknown} chunk
 * @param {string} encoding
 * @param {any} callback
 * @returns {boolean | Error}
 */
function submit(stream, chunk, encoding, callback) {
  const state = stream._writableState;
  const write = { ...normalize(state, chunk, encoding), callback: typeof callback === 'function' ? callback : nop };
  if (!state.ending && !state.destroyed) return state.accept(write);
  const error = state.ending ? codedError('ERR_STREAM_WRITE_AFTER_END') : codedError('ERR_STREAM_DESTROYED', 'write');
  nextTick(write.callback, error);
  failStream(stream, error, true);
  return error;
}

/**
 * Duplex takes these too.
 * @type {Record<PropertyKey, any> & ThisType<any>}
 */
const writableMembers = {
  _writev: null,

  /**
   * @param {unknown} chunk
   * @param {string} encoding
   * @param {Function} callback
   */
  _write(chunk, encoding, callback) {
    if (!this._writev) throw codedError('ERR_METHOD_NOT_IMPLEMENTED', '_write()');
    this._writev([{ chunk, encoding }], callback);
  },

  /**
   * @param {unknown} chunk
   * @param {any} [encoding]
   * @param {Function} [callback]
   */
  write(chunk, encoding, callback) {
    const outcome =
      typeof encoding === 'function' ? submit(this, chunk, null, encoding) : submit(this, chunk, encoding, callback);
    return outcome === true;
  },

  /** @param {any[]} args A last chunk, its encoding and a callback, each optional. */
  end(...args) {
    const state = this._writableState;
    const callback = args.find((arg) => typeof arg === 'function');
    const [chunk, encoding] = callback ? args.slice(0, args.indexOf(callback)) : args;
    const outcome = chunk === undefined || chunk === null ? true : submit(this, chunk, encoding, nop);
    if (state.corked) {
      state.corked = 1;
      this.uncork();
    }
    let error = outcome instanceof Error ? outcome : undefined;
    if (!error && !state.ending && !state.errored) state.beginEnding();
    else if (state.finished) error ??= codedError('ERR_STREAM_ALREADY_FINISHED', 'end');
    else if (state.destroyed) error ??= codedError('ERR_STREAM_DESTROYED', 'end');
    if (callback && error) nextTick(callback, error);
    else if (callback) state.whenFinished(callback);
    return this;
  },

  cork() {
    this._writableState.corked++;
  },

  uncork() {
    const state = this._writableState;
    if (state.corked === 0) return;
    state.corked--;
    state.flush();
  },

  /** @param {string} encoding */
  setDefaultEncoding(encoding) {
    if (!Buffer.isEncoding(encoding)) throw codedError('ERR_UNKNOWN_ENCODING', encoding);
    this._writableState.defaultEncoding = encoding.toLowerCase();
    return this;
  },

  get writable() {
    const state = this._writableState;
    return Boolean(state) && state.writable !== false && !state.ending && !state.destroyed && !state.errored;
  },

  set writable(writable) {
    if (this._writableState) this._writableState.writable = Boolean(writable);
  },

  get writableAborted() {
    const { writable, destroyed, errored, finished } = this._writableState;
    return writable !== false && Boolean(destroyed || errored) && !finished;
  },

  get writableBuffer() {
    return this._writableState?.getBuffer();
  },

  get writableNeedDrain() {
    const state = this._writableState;
    return Boolean(state?.needDrain) && !state.ending && !state.destroyed;
  },
};

/** The accessors that only show a field of the state. */
const MIRRORS = {
  writableCorked: 'corked',
  writableEnded: 'ending',
  writableFinished: 'finished',
  writableHighWaterMark: 'highWaterMark',
  writableLength: 'length',
  writableObjectMode: 'objectMode',
};
for (const [name, field] of Object.entries(MIRRORS)) {
  Object.defineProperty(writableMembers, name, {
    get() {
      return this._writableState?.[field];
    },
    configurable: true,
  });
}

const Class = legacyClass(Writable, Stream, writableMembers);
addMembers(Class.prototype, lifecycleMembers);
Class.prototype.pipe = function pipe() {
  failStream(this, codedError('ERR_STREAM_CANNOT_PIPE'));
};
Class.WritableState = WritableState;
/** @param {unknown} writable @param {object} [options] @returns {any} */
Class.fromWeb = (writable, options) => require('internal/streams/web').fromWeb(Class, { writable }, options);
/** @param {unknown} stream @returns {any} */
Class.toWeb = (stream) => require('internal/streams/web').writableToWeb(stream);
// A Duplex counts as a Writable, though it inherits from Readable.
Object.defineProperty(Class, Symbol.hasInstance, {
  /** @param {any} value */
  value(value) {
    const inherits = Function.prototype[Symbol.hasInstance].call(this, value);
    return inherits || (this === Class && value?._writableState instanceof WritableState);
  },
});

module.exports = { Writable: Class, writableMembers };
