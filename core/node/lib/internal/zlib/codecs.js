// DEFLATE in its three wrappings: gzip (RFC 1952), zlib (RFC 1950) and raw. Both directions take input piece by piece.

const native = binding('zlib');
const { Buffer } = require('buffer');
const { constants } = require('internal/zlib/constants');
const { validateNumber } = require('internal/validators');

/** @typedef {'gzip' | 'zlib' | 'raw'} Format */

/** The running checksum and length of the plain data. */
class Tally {
  #format;
  #checksum;
  #length = 0;

  /** @param {Format} format */
  constructor(format) {
    this.#format = format;
    this.#checksum = format === 'zlib' ? 1 : 0;
  }

  /** @param {Uint8Array} bytes */
  add(bytes) {
    if (this.#format !== 'raw')
      this.#checksum = (this.#format === 'gzip' ? native.crc32 : native.adler32)(bytes, this.#checksum);
    this.#length += bytes.length;
  }

  /** What follows the compressed data. */
  trailer() {
    const trailer = Buffer.alloc({ gzip: 8, zlib: 4, raw: 0 }[this.#format]);
    if (this.#format === 'zlib') trailer.writeUInt32BE(this.#checksum);
    if (this.#format === 'gzip') trailer.writeUInt32LE(this.#length >>> 0, trailer.writeUInt32LE(this.#checksum));
    return trailer;
  }
}

/**
 * @param {Record<string, any>} options
 * @param {string} name
 * @param {number} min
 * @param {number} max
 * @param {number} fallback
 */
function setting(options, name, min, max, fallback) {
  validateNumber(options[name] ?? fallback, `options.${name}`);
  if (options[name] < min || options[name] > max) {
    require('internal/validators').fail(
      'ERR_OUT_OF_RANGE',
      `options.${name}`,
      `>= ${min} and <= ${max}`,
      options[name],
    );
  }
  return Math.trunc(options[name]) === options[name] ? options[name] : fallback;
}

const UNIX = 3;

/**
 * Both headers give a hint of the level.
 * @param {Format} format
 * @param {number} level
 * @param {number} windowBits
 * @param {number} strategy
 */
function headerOf(format, level, windowBits, strategy) {
  const isFastest = level < 2 || strategy >= constants.Z_HUFFMAN_ONLY;
  if (format === 'raw') return Buffer.alloc(0);
  if (format === 'gzip')
    return Buffer.from([0x1f, 0x8b, 8, 0, 0, 0, 0, 0, level === 9 ? 2 : Number(isFastest) * 4, UNIX]);
  const hint = isFastest ? 0 : 2 + Math.sign(level - 6);
  const fields = ((windowBits - 8) << 12) | (8 << 8) | (hint << 6);
  return Buffer.from([fields >> 8, (fields & 0xff) + 31 - (fields % 31)]);
}

class Compressor {
  /** Milliseconds that Node takes for each byte of plain data. */
  costPerByte = 1e-5;
  #deflater;
  #tally;
  /** Empty once it has been given out. */
  #header;
  #isFinished = false;

  /** @param {Format} format @param {Record<string, any>} options */
  constructor(format, options) {
    const given = setting(options, 'level', -1, 9, -1);
    const level = given === -1 ? 6 : given;
    const windowBits = Math.max(setting(options, 'windowBits', format === 'gzip' ? 9 : 8, 15, 15), 9);
    const strategy = setting(options, 'strategy', 0, 4, 0);
    this.#deflater = native.createDeflater(level, windowBits, setting(options, 'memLevel', 1, 9, 8), strategy);
    this.#tally = new Tally(format);
    this.#header = headerOf(format, level, windowBits, strategy);
  }

  /** @param {Uint8Array} input @param {number} flush */
  process(input, flush) {
    if (this.#isFinished) return Buffer.alloc(0);
    const parts = [this.#header, new Uint8Array(native.deflate(this.#deflater, input, flush))];
    this.#header = Buffer.alloc(0);
    this.#tally.add(input);
    this.#isFinished = flush === constants.Z_FINISH;
    return Buffer.concat(this.#isFinished ? [...parts, this.#tally.trailer()] : parts);
  }
}

/** @param {string} message @param {keyof typeof constants} [code] */
const fault = (message, code = 'Z_DATA_ERROR') => Object.assign(new Error(message), { errno: constants[code], code });

/**
 * The length of a gzip header; more than `bytes` has if it is not all there.
 * @param {Buffer} bytes
 */
function gzipHeaderLength(bytes) {
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) throw fault('incorrect header check');
  if (bytes.length > 3 && bytes[2] !== 8) throw fault('unknown compression method');
  const [HAS_CHECK, HAS_EXTRA, HAS_NAME, HAS_COMMENT] = [2, 4, 8, 16];
  const flags = bytes[3];
  let length = 10;
  if (flags & HAS_EXTRA) length += 2 + (bytes.length >= 12 ? bytes.readUInt16LE(10) : 0);
  for (const text of [HAS_NAME, HAS_COMMENT]) if (flags & text) length = bytes.indexOf(0, length) + 1 || Infinity;
  return flags & HAS_CHECK ? length + 2 : length;
}

/** @param {Buffer} bytes */
function zlibHeaderLength(bytes) {
  if (bytes.readUInt16BE(0) % 31 !== 0) throw fault('incorrect header check');
  if ((bytes[0] & 0x0f) !== 8) throw fault('unknown compression method');
  if (bytes[1] & 0x20) throw fault('Missing dictionary', 'Z_NEED_DICT');
  return 2;
}

/** The most bytes that the inflater reads ahead. */
const LOOKAHEAD = 8;

class Decompressor {
  costPerByte = 2e-6;
  /** @type {Format | undefined} */
  #format;
  /** @type {'header' | 'body' | 'trailer' | 'between' | 'over'} */
  #stage = 'header';
  /** Input that the stage has not used yet. */
  #pending = Buffer.alloc(0);
  /** The end of the input that the inflater has had. */
  #recent = Buffer.alloc(0);
  /** @type {unknown} */
  #inflater;
  /** @type {Tally} */
  #tally;

  /** @param {Format | undefined} format Without one, the first byte tells gzip from zlib. */
  constructor(format) {
    this.#format = format;
  }

  /** Whether input came after the end of the data. */
  get hasExcess() {
    return this.#stage === 'over' && this.#pending.length > 0;
  }

  /** @param {Uint8Array} input @param {number} flush */
  process(input, flush) {
    const isLast = flush === constants.Z_FINISH;
    /** @type {Uint8Array[]} */
    const output = [];
    this.#pending = Buffer.concat([this.#pending, input]);
    for (let before; before !== this.#stage;) {
      before = this.#stage;
      if (before === 'header') this.#readHeader();
      else if (before === 'body') output.push(this.#readBody(isLast));
      else if (before === 'trailer') this.#readTrailer();
      // A gzip file may hold further members, and may be padded with zeros.
      else if (before === 'between' && this.#pending.length > 0)
        this.#stage = this.#pending[0] === 0 ? 'over' : 'header';
    }
    if (isLast && this.#stage !== 'between' && this.#stage !== 'over')
      throw fault('unexpected end of file', 'Z_BUF_ERROR');
    return Buffer.concat(output);
  }

  /** @param {number} length @returns {Buffer | undefined} */
  #take(length) {
    if (length > this.#pending.length) return undefined;
    const taken = this.#pending.slice(0, length);
    this.#pending = Buffer.from(this.#pending.subarray(length));
    return Buffer.from(taken);
  }

  #readHeader() {
    if (this.#format !== 'raw') {
      if (this.#pending.length < 2) return;
      this.#format ??= this.#pending[0] === 0x1f ? 'gzip' : 'zlib';
      if (!this.#take((this.#format === 'gzip' ? gzipHeaderLength : zlibHeaderLength)(this.#pending))) return;
    }
    this.#inflater = native.createInflater();
    this.#tally = new Tally(this.#format);
    this.#stage = 'body';
  }

  /** @param {boolean} isLast */
  #readBody(isLast) {
    const { output, unused, fault: message } = native.inflate(this.#inflater, this.#pending, isLast);
    if (message) throw fault(message);
    const given = Buffer.concat([this.#recent, this.#pending]);
    this.#recent = Buffer.from(given.subarray(-LOOKAHEAD));
    this.#pending = Buffer.from(given.subarray(given.length - (unused ?? 0)));
    if (unused !== undefined) this.#stage = 'trailer';
    const bytes = new Uint8Array(output);
    this.#tally.add(bytes);
    return bytes;
  }

  #readTrailer() {
    const expected = this.#tally.trailer();
    const found = this.#take(expected.length);
    if (!found) return;
    const wrong = expected.findIndex((byte, index) => byte !== found[index]);
    if (wrong >= 0) throw fault(wrong < 4 ? 'incorrect data check' : 'incorrect length check');
    this.#stage = this.#format === 'gzip' ? 'between' : 'over';
  }
}

module.exports = { Compressor, Decompressor };
