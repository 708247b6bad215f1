// https://nodejs.org/docs/latest-v22.x/api/stream.html#class-streamreadable

const { nextTick } = binding('process');
const rules = binding('profile').streams;
const { Buffer } = require('buffer');
const { codedError } = require('internal/errors');
const { addMembers, legacyClass } = require('internal/legacy-class');
const { Stream } = require('internal/streams/base');
const { destroyAny, failStream, initializeStream, lifecycleMembers } = require('internal/streams/lifecycle');
const { ReadableState } = require('internal/streams/readable-state');
const { chunkAsBuffer, wrongChunk } = require('internal/streams/side');
const { validateObject } = require('internal/validators');

/**
 * @this {any}
 * @param {object} [options]
 * @returns {any}
 */
function Readable(options) {
  if (!(this instanceof Readable)) return Reflect.construct(Readable, [options]);
  this._readableState = new ReadableState(options, this, false);
  initializeStream(this, options, ['read']);
}

/** Stands for a chunk that was refused; the stream has been failed. */
const REFUSED = Symbol('refused');

/**
 * `chunk` in the form that the buffer holds. Text in the stream's own encoding stays text.
 * @param {any} stream
 * @param {any} chunk
 * @param {string} [encoding]
 * @returns {any}
 */
function normalize(stream, chunk, encoding) {
  const state = stream._readableState;
  if (state.objectMode || chunk === undefined) return chunk;
  if (typeof chunk === 'string') {
    const given = encoding || state.defaultEncoding;
    return given === state.encoding ? chunk : Buffer.from(chunk, given);
  }
  const bytes = chunkAsBuffer(chunk);
  if (!bytes) failStream(stream, wrongChunk(chunk));
  return bytes ?? REFUSED;
}

/** @type {Record<PropertyKey, any> & ThisType<any>} */
const members = {
  _read() {
    throw codedError('ERR_METHOD_NOT_IMPLEMENTED', '_read()');
  },

  /** @param {unknown} given @param {string} [encoding] */
  push(given, encoding) {
    const state = this._readableState;
    if (given === null) {
      state.acceptEnd();
      return false;
    }
    let chunk = normalize(this, given, encoding);
    if (chunk === REFUSED) return false;
    const isEmpty = () => !state.objectMode && !chunk?.length;
    if (!isEmpty()) {
      if (state.ended) failStream(this, codedError('ERR_STREAM_PUSH_AFTER_EOF'));
      if (state.ended || state.destroyed || state.errored) return false;
      if (state.decoder) chunk = state.decoder.write(chunk);
    }
    state.reading = false;
    if (isEmpty()) state.fillSoon();
    else state.accept(chunk, 'push');
    return state.wantsMore;
  },

  /** @param {unknown} given @param {string} [encoding] */
  unshift(given, encoding) {
    if (given === null) return this.push(null);
    const state = this._readableState;
    const chunk = normalize(this, given, encoding);
    if (chunk === REFUSED) return false;
    if (!state.objectMode && !chunk?.length) return state.wantsMore;
    const staysText = state.encoding && typeof given === 'string' && !state.objectMode;
    if (state.endEmitted) failStream(this, codedError('ERR_STREAM_UNSHIFT_AFTER_END_EVENT'));
    else if (state.destroyed || state.errored) return false;
    else state.accept(staysText ? chunk.toString(state.encoding) : chunk, 'unshift');
    return state.wantsMore;
  },

  /** @param {any} [size] */
  read(size) {
    return this._readableState.read(Number.isInteger(size) ? size : parseInt(size, 10));
  },

  /** @param {string} encoding */
  setEncoding(encoding) {
    this._readableState.decodeAs(encoding);
    return this;
  },

  isPaused() {
    return this._readableState.paused === true || this._readableState.flowing === false;
  },

  pause() {
    const state = this._readableState;
    if (state.destroyed && rules.ignoresFlowWhenDestroyed) return this;
    if (state.flowing !== false) {
      state.flowing = false;
      this.emit('pause');
    }
    state.paused = true;
    return this;
  },

  resume() {
    const state = this._readableState;
    if (state.destroyed && rules.ignoresFlowWhenDestroyed) return this;
    if (!state.flowing) {
      state.flowing = !state.readableListening;
      state.flowSoon();
    }
    state.paused = false;
    return this;
  },

  /** @param {any} destination @param {{ end?: boolean }} [options] */
  pipe(destination, options) {
    return require('internal/streams/pipe').pipe(this, destination, options);
  },

  /** @param {any} [destination] */
  unpipe(destination) {
    require('internal/streams/pipe').unpipe(this, destination);
    return this;
  },

  /**
   * A `data` listener starts the flow, and a `readable` listener stops it.
   * @param {string} type
   * @param {Function} listener
   */
  on(type, listener) {
    Stream.prototype.on.call(this, type, listener);
    const state = this._readableState;
    if (type === 'data') {
      if (rules.dataListenerRecounts) state.readableListening = false;
      state.readableListening ||= this.listenerCount('readable') > 0;
      if (state.flowing !== false) this.resume();
    } else if (type === 'readable' && !state.endEmitted && !state.readableListening) {
      Object.assign(state, { readableListening: true, needReadable: true, flowing: false, emittedReadable: false });
      const startReading = () => this.read(0);
      if (state.length > 0) state.announceSoon();
      else if (!state.reading) nextTick(startReading);
    }
    return this;
  },

  /** @param {string} type @param {Function} listener */
  removeListener(type, listener) {
    Stream.prototype.removeListener.call(this, type, listener);
    if (type === 'readable') this._readableState.reviewModeSoon();
    return this;
  },

  /** @param {string[]} types One type, or none for all. */
  removeAllListeners(...types) {
    Stream.prototype.removeAllListeners.apply(this, types);
    if (types[0] === 'readable' || types[0] === undefined) this._readableState.reviewModeSoon();
    return this;
  },

  /**
   * Takes its data from a stream that has only events.
   * @param {any} source
   */
  wrap(source) {
    let isPaused = false;
    source.on('data', (/** @type {unknown} */ chunk) => {
      if (this.push(chunk)) return;
      isPaused = true;
      source.pause?.();
    });
    source.on('end', () => this.push(null));
    source.on('error', (/** @type {unknown} */ error) => failStream(this, error));
    for (const type of ['close', 'destroy']) source.on(type, () => this.destroy());
    this._read = () => {
      if (!isPaused) return;
      isPaused = false;
      source.resume?.();
    };
    for (const [name, member] of Object.entries(source)) {
      if (typeof member === 'function') this[name] ??= member.bind(source);
    }
    return this;
  },

  /** @param {{ destroyOnReturn?: boolean }} [options] */
  iterator(options = {}) {
    validateObject(options, 'options');
    const stream = typeof this.read === 'function' ? this : statics.wrap(this, { objectMode: true });
    return Object.assign(require('internal/streams/iteration').chunksOf(stream, options), { stream });
  },

  [Symbol.asyncIterator]() {
    return members.iterator.call(this);
  },

  get readable() {
    const state = this._readableState;
    return Boolean(state) && state.readable !== false && !state.destroyed && !state.errorEmitted && !state.endEmitted;
  },

  set readable(readable) {
    if (this._readableState) this._readableState.readable = Boolean(readable);
  },

  get readableAborted() {
    const { readable, destroyed, errored, endEmitted } = this._readableState;
    return readable !== false && Boolean(destroyed || errored) && !endEmitted;
  },
};

/** The accessors that only show a field of the state. */
const MIRRORS = {
  readableBuffer: 'buffer',
  readableDidRead: 'dataEmitted',
  readableEncoding: 'encoding',
  readableEnded: 'endEmitted',
  readableFlowing: 'flowing',
  readableHighWaterMark: 'highWaterMark',
  readableLength: 'length',
  readableObjectMode: 'objectMode',
};

const STREAM_OPERATORS = ['drop', 'filter', 'flatMap', 'map', 'take', 'compose'];
const PROMISE_OPERATORS = ['every', 'forEach', 'reduce', 'toArray', 'some', 'find'];

const statics = {
  ReadableState,
  /**
   * @param {any} iterable
   * @param {object} [options]
   * @returns {any}
   */
  from: (iterable, options) => require('internal/streams/iteration').streamFrom(Class, iterable, options),
  /**
   * @param {any} source
   * @param {object} [options]
   * @returns {any}
   */
  wrap: (source, options) =>
    new Class({
      objectMode: source.readableObjectMode ?? source.objectMode ?? true,
      ...options,
      /** @param {unknown} error @param {Function} callback */
      destroy(error, callback) {
        destroyAny(source, error);
        callback(error);
      },
    }).wrap(source),
  /** @param {unknown} readable @param {object} [options] @returns {any} */
  fromWeb: (readable, options) => require('internal/streams/web').fromWeb(Class, { readable }, options),
  /** @param {unknown} stream @param {object} [options] @returns {any} */
  toWeb: (stream, options) => require('internal/streams/web').readableToWeb(stream, options),
};

const Class = Object.assign(legacyClass(Readable, Stream, members), statics);
addMembers(Class.prototype, lifecycleMembers);
addMembers(Class.prototype, { addListener: members.on, off: members.removeListener });
for (const [name, field] of Object.entries(MIRRORS)) {
  Object.defineProperty(Class.prototype, name, {
    get() {
      return this._readableState?.[field];
    },
    set(value) {
      if (field === 'flowing') this._readableState.flowing = value;
    },
    configurable: true,
  });
}
for (const name of [...STREAM_OPERATORS, ...PROMISE_OPERATORS]) {
  /** @this {any} @param {unknown[]} args */
  const operator = function (...args) {
    const result = require('internal/streams/operators')[name](this, ...args);
    return STREAM_OPERATORS.includes(name) ? statics.from(result) : result;
  };
  Object.defineProperty(Class.prototype, name, { value: operator, writable: true, configurable: true });
}

module.exports = { Readable: Class };
