// https://nodejs.org/docs/latest-v22.x/api/buffer.html

const { compare, decode, encode, isUtf8 } = binding('encoding');
const { Buffer, Bytes, MAX_LENGTH, validateBytes } = require('internal/buffer/creation');
const { codecFor } = require('internal/buffer/encodings');
const { numberMethods } = require('internal/buffer/numbers');
const { bytesOf, unfinishedLength } = require('internal/bytes');
const { fail, validateInteger } = require('internal/validators');

const MAX_STRING_LENGTH = 2 ** 29 - 24;
const { fill, subarray } = Uint8Array.prototype;

/** @param {string} text @param {unknown} encoding */
const bytesOfText = (text, encoding) => new Uint8Array(encode(text, codecFor(encoding)));

/**
 * @param {Uint8Array} buffer
 * @param {any} sought
 * @param {any} from
 * @param {unknown} encoding
 * @param {'indexOf' | 'lastIndexOf'} method
 */
function search(buffer, sought, from, encoding, method) {
  if (typeof from === 'string') return search(buffer, sought, undefined, from, method);
  let needle = sought;
  if (typeof sought === 'string') needle = bytesOfText(sought, encoding);
  else if (typeof sought === 'number') needle = Uint8Array.of(sought);
  else if (!(sought instanceof Uint8Array)) {
    fail('ERR_INVALID_ARG_TYPE', 'value', ['number', 'string', 'Buffer', 'Uint8Array'], sought);
  }
  const start = from < 0 ? buffer.length + from : Number(from);
  if (start < 0 && method === 'lastIndexOf') return -1;
  // In Latin-1 a byte is a character, so the string search finds bytes.
  return decode(buffer, 'latin1')[method](decode(needle, 'latin1'), start);
}

/** @param {number} size @returns {(this: Uint8Array) => Uint8Array} */
const swapper = (size) =>
  function swap() {
    if (this.length % size !== 0) fail('ERR_INVALID_BUFFER_SIZE', `${size * 8}-bits`);
    for (let offset = 0; offset < this.length; offset += size) this.subarray(offset, offset + size).reverse();
    return this;
  };

/** @type {Record<string | symbol, any> & ThisType<Uint8Array>} */
const methods = {
  /**
   * @param {string} [encoding]
   * @param {number} [start]
   * @param {number} [end]
   */
  toString(encoding, start = 0, end = Infinity) {
    const isWhole = start === 0 && end === Infinity;
    return decode(isWhole ? this : subarray.call(this, Math.max(start, 0), Math.max(end, 0)), codecFor(encoding));
  },

  toJSON() {
    return { type: 'Buffer', data: Array.from(this) };
  },

  /** @param {Uint8Array} other */
  equals(other) {
    validateBytes(other, 'otherBuffer');
    return compare(this, other) === 0;
  },

  /**
   * @param {Uint8Array} target
   * @param {number[]} bounds The start and end in the target, then in this buffer.
   */
  compare(target, ...bounds) {
    validateBytes(target, 'target');
    return compare(this.subarray(bounds[2], bounds[3]), target.subarray(bounds[0], bounds[1]));
  },

  /** @param {Uint8Array} target */
  copy(target, targetStart = 0, sourceStart = 0, sourceEnd = Infinity) {
    validateBytes(target, 'target');
    for (const [name, offset] of Object.entries({ targetStart, sourceStart, sourceEnd })) {
      if (offset < 0) fail('ERR_OUT_OF_RANGE', name, '>= 0', offset);
    }
    if (targetStart >= target.length) return 0;
    const copied = this.subarray(sourceStart, sourceEnd).subarray(0, target.length - targetStart);
    target.set(copied, targetStart);
    return copied.length;
  },

  /**
   * @param {any} sought
   * @param {any} [from]
   * @param {string} [encoding]
   */
  indexOf(sought, from, encoding) {
    return search(this, sought, from, encoding, 'indexOf');
  },

  /**
   * @param {any} sought
   * @param {any} [from]
   * @param {string} [encoding]
   */
  lastIndexOf(sought, from, encoding) {
    return search(this, sought, from, encoding, 'lastIndexOf');
  },

  /**
   * @param {any} sought
   * @param {any} [from]
   * @param {string} [encoding]
   */
  includes(sought, from, encoding) {
    return search(this, sought, from, encoding, 'indexOf') >= 0;
  },

  /**
   * @param {any} filler
   * @param {any[]} rest An offset, an end and an encoding, each optional.
   */
  fill(filler, ...rest) {
    const encoding = rest.find((each) => typeof each === 'string');
    const [offset = 0, end = this.length] = rest.filter((each) => typeof each !== 'string');
    validateInteger(offset, 'offset', 0, MAX_LENGTH);
    validateInteger(end, 'end', 0, this.length);
    if (filler === '' || (typeof filler !== 'string' && !ArrayBuffer.isView(filler))) {
      return fill.call(this, filler, offset, end);
    }
    const pattern = typeof filler === 'string' ? bytesOfText(filler, encoding) : bytesOf(filler);
    if (pattern.length === 0) fail('ERR_INVALID_ARG_VALUE', 'value', filler);
    const range = this.subarray(offset, end);
    range.set(pattern.subarray(0, range.length));
    for (let filled = pattern.length; filled < range.length; filled *= 2) range.copyWithin(filled, 0, filled);
    return this;
  },

  /**
   * @param {string} text
   * @param {any[]} rest An offset, a length and an encoding, each optional.
   */
  write(text, ...rest) {
    const codec = codecFor(rest.find((each) => typeof each === 'string'));
    const [offset = 0, length = this.length] = rest.filter((each) => typeof each !== 'string');
    validateInteger(offset, 'offset', 0, this.length);
    validateInteger(length, 'length', 0, this.length);
    if (typeof text !== 'string') {
      throw require('internal/errors').nativeError(TypeError, 'ERR_INVALID_ARG_TYPE', 'argument must be a string');
    }
    const fitting = bytesOfText(text, codec).subarray(0, Math.min(length, this.length - offset));
    const size = fitting.length - (codec.startsWith('utf') ? unfinishedLength(fitting, codec) : 0);
    this.set(fitting.subarray(0, size), offset);
    return size;
  },

  /**
   * Shares memory, unlike a typed array's.
   * @param {number} [start]
   * @param {number} [end]
   */
  slice(start, end) {
    return this.subarray(start, end);
  },

  swap16: swapper(2),
  swap32: swapper(4),
  swap64: swapper(8),

  /** @param {number} [_depth] @param {object} [options] */
  inspect(_depth, options) {
    const shown = this.subarray(0, api.INSPECT_MAX_BYTES);
    const rest = this.length - shown.length;
    const hex = decode(shown, 'hex').replace(/..(?!$)/g, '$& ');
    const parts = [rest > 0 ? `${hex} ... ${rest} more byte${rest > 1 ? 's' : ''}` : hex];
    for (const key of options ? binding('inspect').namedKeys(this) : []) {
      parts.push(`${String(key)}: ${require('internal/inspect').inspect(Reflect.get(this, key), options)}`);
    }
    return `<${this.constructor.name} ${parts.filter(Boolean).join(', ')}>`;
  },
};

Object.assign(Bytes.prototype, numberMethods, methods, {
  toLocaleString: methods.toString,
  [Symbol.for('nodejs.util.inspect.custom')]: methods.inspect,
});

const api = {
  Buffer,
  SlowBuffer: Buffer.allocUnsafeSlow,
  INSPECT_MAX_BYTES: 50,
  kMaxLength: MAX_LENGTH,
  kStringMaxLength: MAX_STRING_LENGTH,
  constants: { MAX_LENGTH, MAX_STRING_LENGTH },
  /** @param {ArrayBufferView | ArrayBuffer} input */
  isUtf8: (input) => isUtf8(bytesOf(input)),
  /** @param {ArrayBufferView | ArrayBuffer} input */
  isAscii: (input) => bytesOf(input).every((byte) => byte < 0x80),
  get atob() {
    return require('web/base64').atob;
  },
  get btoa() {
    return require('web/base64').btoa;
  },
  get File() {
    return require('web/blob').File;
  },
  get Blob() {
    return require('web/blob').Blob;
  },
};

module.exports = api;
