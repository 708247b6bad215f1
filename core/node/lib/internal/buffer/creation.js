// The Buffer class and the ways to make one.

const { compare, encode } = binding('encoding');
const { canonicalEncoding, codecFor } = require('internal/buffer/encodings');
const { bytesOf, isAnyArrayBuffer } = require('internal/bytes');
const { fail, validateArray, validateInteger, validateNumber } = require('internal/validators');

const MAX_LENGTH = Number.MAX_SAFE_INTEGER;

/**
 * What really constructs a Buffer; the public function only chooses among `from` and `alloc`.
 * @type {any}
 */
const Bytes = class extends Uint8Array {};

/**
 * @param {any} value
 * @param {any} [encodingOrOffset]
 * @param {number} [length]
 * @returns {any}
 */
function Buffer(value, encodingOrOffset, length) {
  return typeof value === 'number' ? statics.alloc(value) : statics.from(value, encodingOrOffset, length);
}

Buffer.prototype = Bytes.prototype;
Object.defineProperty(Bytes.prototype, 'constructor', { value: Buffer });
Object.defineProperty(Buffer, Symbol.species, { value: Bytes, configurable: true });
Object.setPrototypeOf(Buffer, Uint8Array);

/** @param {unknown} value @param {string} name */
function validateBytes(value, name) {
  if (!(value instanceof Uint8Array)) fail('ERR_INVALID_ARG_TYPE', name, ['Buffer', 'Uint8Array'], value);
}

/**
 * @param {ArrayBuffer} memory
 * @param {unknown} byteOffset
 * @param {unknown} length
 */
function viewOf(memory, byteOffset, length) {
  const offset = Number(byteOffset) || 0;
  const room = memory.byteLength - offset;
  if (room < 0) fail('ERR_BUFFER_OUT_OF_BOUNDS', 'offset');
  const size = length === undefined ? room : Math.max(Number(length) || 0, 0);
  if (size > room) fail('ERR_BUFFER_OUT_OF_BOUNDS', 'length');
  return new Bytes(memory, offset, size);
}

/** @param {any} object @param {unknown} encoding */
function fromObject(object, encoding) {
  const inner = object.valueOf?.();
  if (inner !== object && (typeof inner === 'string' || (typeof inner === 'object' && inner))) {
    return statics.from(inner, encoding);
  }
  if (object.length !== undefined || isAnyArrayBuffer(object.buffer)) {
    return new Bytes(typeof object.length === 'number' ? object : 0);
  }
  if (object.type === 'Buffer' && Array.isArray(object.data)) return new Bytes(object.data);
  const text = object[Symbol.toPrimitive]?.('string');
  return typeof text === 'string' ? statics.from(text, encoding) : undefined;
}

/** @param {number} size */
function allocate(size) {
  validateNumber(size, 'size', 0, MAX_LENGTH);
  return new Bytes(size);
}

const statics = {
  poolSize: 8192,

  /**
   * @param {any} value
   * @param {any} [encodingOrOffset]
   * @param {number} [length]
   * @returns {Buffer}
   */
  from(value, encodingOrOffset, length) {
    if (typeof value === 'string') {
      return new Bytes(encode(value, codecFor(typeof encodingOrOffset === 'string' ? encodingOrOffset : undefined)));
    }
    if (isAnyArrayBuffer(value)) return viewOf(value, encodingOrOffset, length);
    const expected = ['string', 'Buffer', 'ArrayBuffer', 'Array', 'Array-like Object'];
    const buffer = typeof value === 'object' && value !== null ? fromObject(value, encodingOrOffset) : undefined;
    return buffer ?? fail('ERR_INVALID_ARG_TYPE', 'first argument', expected, value);
  },

  /** @param {Uint8Array} view */
  copyBytesFrom: (view, offset = 0, length = Infinity) => new Bytes(bytesOf(view.subarray(offset, offset + length))),

  /** @param {number[]} bytes */
  of: (...bytes) => new Bytes(bytes),

  /**
   * @param {number} size
   * @param {unknown} [filler]
   * @param {string} [encoding]
   * @returns {Buffer}
   */
  alloc: (size, filler, encoding) =>
    filler === undefined ? allocate(size) : allocate(size).fill(filler, 0, size, encoding),

  allocUnsafe: allocate,
  allocUnsafeSlow: allocate,

  /** @param {unknown} value @returns {value is Buffer} */
  isBuffer: (value) => value instanceof Buffer,

  /** @param {Uint8Array} first @param {Uint8Array} second */
  compare(first, second) {
    validateBytes(first, 'buf1');
    validateBytes(second, 'buf2');
    return compare(first, second);
  },

  /** @param {unknown} encoding */
  isEncoding: (encoding) => typeof encoding === 'string' && canonicalEncoding(encoding) !== undefined,

  /**
   * @param {Uint8Array[]} list
   * @param {number} [length]
   * @returns {Buffer}
   */
  concat(list, length) {
    validateArray(list, 'list');
    if (list.length === 0) return new Bytes(0);
    if (length !== undefined) validateInteger(length, 'length', 0, MAX_LENGTH);
    list.forEach((part, index) => validateBytes(part, `list[${index}]`));
    const joined = new Bytes(length ?? list.reduce((sum, part) => sum + part.length, 0));
    let offset = 0;
    for (const part of list) {
      const fitting = offset + part.length > joined.length ? part.subarray(0, joined.length - offset) : part;
      joined.set(fitting, offset);
      offset += fitting.length;
    }
    return joined;
  },

  /**
   * @param {any} value
   * @param {string} [encoding]
   * @returns {number}
   */
  byteLength(value, encoding) {
    if (typeof value === 'string') return encode(value, canonicalEncoding(encoding) ?? 'utf8').byteLength;
    if (ArrayBuffer.isView(value) || isAnyArrayBuffer(value)) return value.byteLength;
    return fail('ERR_INVALID_ARG_TYPE', 'string', ['string', 'Buffer', 'ArrayBuffer'], value);
  },
};

/**
 * A Buffer on the memory of `view`.
 * @param {ArrayBufferView} view
 * @returns {Buffer}
 */
const asBuffer = (view) => new Bytes(view.buffer, view.byteOffset, view.byteLength);

module.exports = { Buffer: Object.assign(Buffer, statics), Bytes, MAX_LENGTH, asBuffer, validateBytes };
