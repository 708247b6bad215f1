// The forms that the arguments of `fs` functions may take, each reduced to one.

const { Buffer } = require('buffer');
const { bytesOf } = require('internal/bytes');
const { constants } = require('internal/fs/constants');
const { fail, validateAbortSignal, validateInt32, validateInteger } = require('internal/validators');

const { O_APPEND, O_CREAT, O_EXCL, O_RDWR, O_SYNC, O_TRUNC, O_WRONLY } = constants;

/** @param {any} path @returns {string} */
function toPath(path, name = 'path') {
  let text = path;
  if (path instanceof Uint8Array) text = Buffer.from(path).toString();
  else if (path?.href && path.protocol) text = require('internal/file-url').fileURLToPath(path);
  if (typeof text !== 'string') fail('ERR_INVALID_ARG_TYPE', name, ['string', 'Buffer', 'URL'], path);
  if (text.includes('\0'))
    fail('ERR_INVALID_ARG_VALUE', name, path, 'must be a string, Uint8Array, or URL without null bytes');
  return text;
}

/** @param {any} fd @returns {number} */
function toFd(fd) {
  validateInt32(fd, 'fd', 0);
  return fd;
}

/**
 * Options may be given as just an encoding.
 * @param {any} options
 * @returns {Record<string, any>}
 */
function toOptions(options) {
  if (options === undefined || options === null || typeof options === 'function') return {};
  const result = typeof options === 'string' ? { encoding: options } : options;
  if (typeof result !== 'object') fail('ERR_INVALID_ARG_TYPE', 'options', ['string', 'Object'], options);
  const { encoding, signal } = result;
  if (encoding && encoding !== 'buffer' && !Buffer.isEncoding(encoding)) {
    fail('ERR_INVALID_ARG_VALUE', 'encoding', encoding, 'is invalid encoding');
  }
  validateAbortSignal(signal, 'options.signal');
  return result;
}

/** @type {Record<string, number>} */
const FLAG_LETTERS = { r: 0, w: O_CREAT | O_TRUNC, a: O_CREAT | O_APPEND, x: O_EXCL, s: O_SYNC, '+': 0 };

/** @param {any} flags Such as 'r' or 'wx+'. @returns {number} */
function toFlags(flags) {
  if (typeof flags === 'number') return flags;
  const text = flags ?? 'r';
  if (!/^([rwa]|[wa]x|x[wa]|[ra]s|s[ra])\+?$/.test(text)) fail('ERR_INVALID_ARG_VALUE', 'flags', flags);
  const writeOnly = text.includes('r') ? 0 : O_WRONLY;
  return [...text].reduce((bits, letter) => bits | FLAG_LETTERS[letter], text.endsWith('+') ? O_RDWR : writeOnly);
}

/**
 * @param {any} mode A number, or octal digits.
 * @param {number} [fallback]
 * @returns {number}
 */
function toMode(mode, fallback) {
  if (typeof mode === 'string' && !/^[0-7]+$/.test(mode)) {
    fail('ERR_INVALID_ARG_VALUE', 'mode', mode, 'must be a 32-bit unsigned integer or an octal string');
  }
  const bits = typeof mode === 'string' ? parseInt(mode, 8) : (mode ?? fallback);
  validateInteger(bits, 'mode', 0, 2 ** 32 - 1);
  return bits;
}

/** @param {any} time A Date, or seconds. */
function toMilliseconds(time) {
  if (time instanceof Date) return time.getTime();
  const isSeconds = (typeof time === 'string' || typeof time === 'number') && Number.isFinite(Number(time));
  return isSeconds ? Number(time) * 1000 : fail('ERR_INVALID_ARG_TYPE', 'time', ['Date', 'Time in seconds'], time);
}

/**
 * @param {any} data
 * @param {string | undefined} encoding
 * @param {string} name
 * @returns {Uint8Array}
 */
function toBytes(data, encoding, name) {
  if (typeof data === 'string') return Buffer.from(data, encoding);
  if (ArrayBuffer.isView(data)) return bytesOf(data);
  return fail('ERR_INVALID_ARG_TYPE', name, ['string', 'Buffer', 'TypedArray', 'DataView'], data);
}

/**
 * The binding's -1 means the file's own position.
 * @param {unknown} position
 */
const toPosition = (position) => (typeof position === 'number' || typeof position === 'bigint' ? Number(position) : -1);

/**
 * Where in `bytes` and in the file a read or write happens, from three arguments or one object.
 * @param {Uint8Array} bytes
 * @param {any[]} given
 * @returns {[offset: number, length: number, position: number]}
 */
function toRange(bytes, given) {
  const [first] = given;
  const named =
    typeof first === 'object' && first !== null ? first : { offset: first, length: given[1], position: given[2] };
  const offset = named.offset ?? 0;
  validateInteger(offset, 'offset', 0);
  const length = named.length ?? bytes.length - offset;
  if (length < 0) fail('ERR_OUT_OF_RANGE', 'length', '>= 0', length);
  if (offset + length > bytes.length) fail('ERR_OUT_OF_RANGE', 'length', `<= ${bytes.length - offset}`, length);
  return [offset, length, toPosition(named.position)];
}

/**
 * A name or path in the encoding that was asked for.
 * @param {string} text
 * @param {{ encoding?: string }} options
 */
function encodeName(text, { encoding }) {
  if (!encoding) return text;
  return encoding === 'buffer' ? Buffer.from(text) : Buffer.from(text).toString(encoding);
}

module.exports = { encodeName, toBytes, toFd, toFlags, toMilliseconds, toMode, toOptions, toPath, toPosition, toRange };
