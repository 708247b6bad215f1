// What the readable and the writable side of a stream have in common.
// Packages read `_readableState` and `_writableState`, so their public fields have Node's names.

const rules = binding('profile').streams;
const { Buffer } = require('buffer');
const { asBuffer } = require('internal/buffer/creation');
const { codedError } = require('internal/errors');
const { Gauge } = require('internal/gauge');
const { fail, validateInteger } = require('internal/validators');

const defaultMarks = { bytes: binding('profile').streamHighWaterMark, objects: 16 };

/** @param {boolean} objectMode @returns {number} */
const getDefaultHighWaterMark = (objectMode) => defaultMarks[objectMode ? 'objects' : 'bytes'];

/** @param {boolean} objectMode @param {number} value */
function setDefaultHighWaterMark(objectMode, value) {
  validateInteger(value, 'value', 0);
  defaultMarks[objectMode ? 'objects' : 'bytes'] = value;
}

class Side {
  /** Bytes, characters or objects in the buffer. */
  length = 0;
  /** Whether `_read`, `_write` or `_final` is on the stack. */
  sync = true;
  /** False while `_construct` is at work. */
  constructed = true;
  destroyed = false;
  /** Whether `_destroy` has finished. */
  closed = false;
  closeEmitted = false;
  /** @type {any} */
  errored = null;
  errorEmitted = false;

  #gauge;

  /**
   * @param {object} stream
   * @param {any} options
   * @param {'readable' | 'writable'} name
   * @param {boolean} isDuplex
   */
  constructor(stream, options, name, isDuplex) {
    this.objectMode = Boolean(options?.objectMode || (isDuplex && options?.[`${name}ObjectMode`]));
    const markKey = isDuplex && options?.highWaterMark == null ? `${name}HighWaterMark` : 'highWaterMark';
    /** @type {number} */
    this.highWaterMark = options?.[markKey] ?? getDefaultHighWaterMark(this.objectMode);
    if (!Number.isInteger(this.highWaterMark) || this.highWaterMark < 0) {
      fail('ERR_INVALID_ARG_VALUE', `options.${markKey}`, this.highWaterMark);
    }
    this.emitClose = options?.emitClose !== false;
    this.autoDestroy = (options?.autoDestroy ?? rules.destroysWhenDone) !== false;
    /** @type {string} */
    this.defaultEncoding = options?.defaultEncoding ?? 'utf8';
    if (!Buffer.isEncoding(this.defaultEncoding)) fail('ERR_UNKNOWN_ENCODING', this.defaultEncoding);
    const className = stream.constructor.name;
    this.#gauge = new Gauge(isDuplex ? `${className} (${name})` : className);
  }

  /**
   * How much `chunk` counts toward the high-water mark.
   * @param {any} chunk
   * @returns {number}
   */
  sizeOf(chunk) {
    return this.objectMode ? 1 : chunk.length;
  }

  /** Whether the buffer is below its mark. */
  get hasRoom() {
    return this.length < this.highWaterMark || this.length === 0;
  }

  /** Tells the trace how full the buffer is, if that has changed. `isTelling` makes it a step. */
  showLevel(isTelling = false) {
    this.#gauge.show(this.length, this.highWaterMark, isTelling);
  }

  /** Takes the buffer out of the trace. */
  hideLevel() {
    this.#gauge.hide();
  }
}

/**
 * A chunk of a byte stream that is not a string, as a Buffer; undefined for a wrong type.
 * @param {unknown} chunk
 */
function chunkAsBuffer(chunk) {
  if (chunk instanceof Buffer) return chunk;
  return ArrayBuffer.isView(chunk) ? asBuffer(chunk) : undefined;
}

/** @param {unknown} chunk */
const wrongChunk = (chunk) =>
  codedError('ERR_INVALID_ARG_TYPE', 'chunk', ['string', 'Buffer', 'TypedArray', 'DataView'], chunk);

module.exports = { Side, chunkAsBuffer, getDefaultHighWaterMark, setDefaultHighWaterMark, wrongChunk };
