// https://nodejs.org/docs/latest-v22.x/api/zlib.html

const { Buffer } = require('buffer');
const { bytesOf, isAnyArrayBuffer } = require('internal/bytes');
const { legacyClass } = require('internal/legacy-class');
const { fail, validateFunction } = require('internal/validators');
const { Compressor, Decompressor } = require('internal/zlib/codecs');
const { constants } = require('internal/zlib/constants');
const { Zlib } = require('internal/zlib/stream');

/** @type {Record<string, (options: object) => any>} */
const CODECS = {
  Deflate: (options) => new Compressor('zlib', options),
  Gzip: (options) => new Compressor('gzip', options),
  DeflateRaw: (options) => new Compressor('raw', options),
  Inflate: () => new Decompressor('zlib'),
  Gunzip: () => new Decompressor('gzip'),
  InflateRaw: () => new Decompressor('raw'),
  Unzip: () => new Decompressor(undefined),
};

const SYNCHRONOUS_COST = 0.05;

/** @param {any} input @param {string} name */
function toBytes(input, name) {
  if (typeof input === 'string') return Buffer.from(input);
  if (ArrayBuffer.isView(input) || isAnyArrayBuffer(input)) return bytesOf(input);
  return fail('ERR_INVALID_ARG_TYPE', name, ['string', 'Buffer', 'TypedArray', 'DataView', 'ArrayBuffer'], input);
}

/** @param {string} kind @param {Record<string, any>} options */
function createCodec(kind, options) {
  for (const name of ['dictionary', 'info', 'maxOutputLength']) {
    if (options[name]) binding('host').refuse(`the zlib option ${name}`);
  }
  return CODECS[kind](options);
}

/**
 * Runs all of `input` through `stream`.
 * @param {any} stream
 * @param {unknown} input
 * @param {Function} callback
 */
function collect(stream, input, callback) {
  validateFunction(callback, 'callback');
  /** @type {Uint8Array[]} */
  const chunks = [];
  stream.on('data', (/** @type {Uint8Array} */ chunk) => chunks.push(chunk));
  stream.on('error', callback);
  stream.on('end', () => {
    stream.close();
    callback(null, Buffer.concat(chunks));
  });
  stream.end(isAnyArrayBuffer(input) ? bytesOf(input) : input);
}

/** @type {Record<string, any>} */
const zlib = {
  constants,
  /** @param {unknown} data */
  crc32: (data, previous = 0) => binding('zlib').crc32(toBytes(data, 'data'), previous),
};

for (const kind of Object.keys(CODECS)) {
  const name = kind[0].toLowerCase() + kind.slice(1);
  /**
   * @this {any}
   * @param {Record<string, any>} [options]
   * @returns {any}
   */
  const Stream = function (options) {
    if (!(this instanceof Stream)) return Reflect.construct(Stream, [options]);
    Zlib.call(this, createCodec(kind, options ?? {}), name, options ?? {});
  };
  const Class = legacyClass(Object.defineProperty(Stream, 'name', { value: kind }), Zlib);
  zlib[kind] = Class;
  zlib[`create${kind}`] = (/** @type {object} */ options) => new Class(options);
  zlib[name] = (/** @type {unknown} */ input, /** @type {any} */ options, /** @type {Function} */ callback) =>
    typeof options === 'function' ? collect(new Class(), input, options) : collect(new Class(options), input, callback);
  zlib[`${name}Sync`] = (/** @type {unknown} */ given, /** @type {Record<string, any>} */ options = {}) => {
    const codec = createCodec(kind, options);
    const input = toBytes(given, 'buffer');
    const output = codec.process(input, options.finishFlush ?? constants.Z_FINISH);
    binding('pool').block(`${name}Sync`, SYNCHRONOUS_COST + Math.max(input.length, output.length) * codec.costPerByte);
    return output;
  };
}
for (const [name, value] of Object.entries(constants)) Object.defineProperty(zlib, name, { value });

module.exports = zlib;
