// The streams with two sides: Duplex, Transform and PassThrough.

const { nextTick } = binding('process');
const rules = binding('profile').streams;
const { codedError } = require('internal/errors');
const { legacyClass } = require('internal/legacy-class');
const { initializeStream } = require('internal/streams/lifecycle');
const { Readable } = require('internal/streams/readable');
const { ReadableState } = require('internal/streams/readable-state');
const { writableMembers } = require('internal/streams/writable');
const { WritableState } = require('internal/streams/writable-state');

/**
 * @this {any}
 * @param {any} [options]
 * @returns {any}
 */
function Duplex(options) {
  if (!(this instanceof Duplex)) return Reflect.construct(Duplex, [options]);
  this._readableState = new ReadableState(options, this, true);
  this._writableState = new WritableState(options, this, true);
  this.allowHalfOpen = options?.allowHalfOpen !== false;
  for (const [name, side] of Object.entries({ readable: this._readableState, writable: this._writableState })) {
    if (options?.[name] === false) Object.assign(side, { [name]: false }).reopen();
  }
  initializeStream(this, options, ['read', 'write', 'writev', 'final']);
}

/** The callback of a write that is held until the readable side has room. */
const HELD_WRITE = Symbol('heldWrite');

/**
 * @this {any}
 * @param {any} [options]
 * @returns {any}
 */
function Transform(options) {
  if (!(this instanceof Transform)) return Reflect.construct(Transform, [options]);
  // With no room for output there is none for input either.
  const isUnbuffered = options?.highWaterMark == null && options?.readableHighWaterMark === 0;
  Duplex.call(this, isUnbuffered ? { writableHighWaterMark: 0, ...options } : options);
  /** @type {any} */ (this)._readableState.sync = false;
  for (const hook of ['transform', 'flush']) {
    if (typeof options?.[hook] === 'function') this[`_${hook}`] = options[hook];
  }
  /** @type {any} */ (this).on('prefinish', flushAfterOwnFinal);
}

/** @this {any} */
function flushAfterOwnFinal() {
  if (this._final === transformMembers._final) return;
  transformMembers._final.call(this, (/** @type {unknown} */ error) => error && this.destroy(error));
}

/** @param {any} stream */
function releaseWrite(stream) {
  const callback = stream[HELD_WRITE];
  stream[HELD_WRITE] = undefined;
  callback?.();
}

/** @type {Record<string, Function> & ThisType<any>} */
const transformMembers = {
  _transform() {
    throw codedError('ERR_METHOD_NOT_IMPLEMENTED', '_transform()');
  },

  /**
   * @param {unknown} chunk
   * @param {string} encoding
   * @param {Function} callback
   */
  _write(chunk, encoding, callback) {
    const output = this._readableState;
    const lengthBefore = output.length;
    this._transform(chunk, encoding, (/** @type {unknown} */ error, /** @type {unknown} */ result) => {
      if (error) {
        callback(error);
        return;
      }
      if (result !== undefined && result !== null) this.push(result);
      const hasFilledOutput = output.length !== lengthBefore && output.length >= output.highWaterMark;
      if (output.ended && rules.endedTransformTakesTick) nextTick(callback);
      else if (hasFilledOutput && !this._writableState.ended) this[HELD_WRITE] = callback;
      else callback();
    });
  },

  _read() {
    releaseWrite(this);
  },

  /** @param {Function} callback */
  _final(callback) {
    /** @param {unknown} [error] @param {unknown} [rest] */
    const onFlushed = (error, rest) => {
      if (error) return callback(error);
      if (rest !== undefined && rest !== null) this.push(rest);
      this.push(null);
      return callback();
    };
    if (typeof this._flush === 'function' && !this.destroyed) this._flush(onFlushed);
    else onFlushed();
  },
};

/**
 * @this {any}
 * @param {object} [options]
 * @returns {any}
 */
function PassThrough(options) {
  if (!(this instanceof PassThrough)) return Reflect.construct(PassThrough, [options]);
  Transform.call(this, options);
}

/**
 * Two streams, each of which reads what is written to the other.
 * @param {object} [options]
 */
function duplexPair(options) {
  /** @type {any[]} */
  const pair = [Reflect.construct(Duplex, [options]), Reflect.construct(Duplex, [options])];
  for (const [stream, peer] of [pair, pair.toReversed()]) {
    stream._read = () => releaseWrite(stream);
    stream._write = (/** @type {any} */ chunk, /** @type {string} */ _encoding, /** @type {Function} */ callback) => {
      if (chunk.length === 0) return nextTick(callback);
      peer.push(chunk);
      return (peer[HELD_WRITE] = callback);
    };
    stream._final = (/** @type {Function} */ callback) => peer.on('end', callback).push(null);
  }
  return pair;
}

module.exports = {
  Duplex: Object.assign(legacyClass(Duplex, Readable, writableMembers), {
    /** @param {unknown} body @returns {any} */
    from: (body) => require('internal/streams/compose').duplexFrom(body),
    /** @param {object} pair @param {object} [options] @returns {any} */
    fromWeb: (pair, options) => require('internal/streams/web').fromWeb(Duplex, pair, options),
    /** @param {unknown} stream @returns {any} */
    toWeb: (stream) => require('internal/streams/web').duplexToWeb(stream),
  }),
  Transform: legacyClass(Transform, Duplex, transformMembers),
  PassThrough: legacyClass(PassThrough, Transform, {
    /**
     * @param {unknown} chunk
     * @param {string} _encoding
     * @param {Function} callback
     */
    _transform: (chunk, _encoding, callback) => callback(null, chunk),
  }),
  duplexPair,
};
