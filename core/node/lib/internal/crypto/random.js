// Random values, from the run's seeded source.

const { fillRandom } = binding('crypto');
const { Buffer } = require('buffer');
const { bytesOf, isAnyArrayBuffer } = require('internal/bytes');
const { fail, validateFunction, validateNumber } = require('internal/validators');

const MAX_SIZE = 2 ** 31 - 1;
const MAX_RANGE = 2 ** 48 - 1;
/** How many values `randomInt` draws with each fill of its cache. */
const INTEGERS_PER_FILL = 1024;

/** @param {number} size @param {() => void} callback */
const trip = (size, callback) => binding('pool').submit('randomBytes', 0.05 + size * 3e-7, 'cpu', callback);

/**
 * @param {any} target
 * @param {number} [offset]
 * @param {number} [size]
 */
function rangeOf(target, offset = 0, size = undefined) {
  if (!ArrayBuffer.isView(target) && !isAnyArrayBuffer(target))
    fail('ERR_INVALID_ARG_TYPE', 'buf', ['ArrayBuffer', 'ArrayBufferView'], target);
  const width = Reflect.get(target, 'BYTES_PER_ELEMENT') ?? 1;
  validateNumber(offset * width, 'offset', 0, target.byteLength);
  const end = size === undefined ? target.byteLength : (offset + size) * width;
  if (end > target.byteLength) fail('ERR_OUT_OF_RANGE', 'size + offset', `<= ${target.byteLength}`, end);
  return bytesOf(target).subarray(offset * width, end);
}

/**
 * @template T
 * @param {T} target
 * @param {number} [offset]
 * @param {number} [size]
 */
function randomFillSync(target, offset, size) {
  fillRandom(rangeOf(target, offset, size));
  return target;
}

/**
 * With nothing to fill, it calls back at once.
 * @param {unknown} target
 * @param {any[]} rest An offset and a size, each optional, then the callback.
 */
function randomFill(target, ...rest) {
  const callback = rest.pop();
  validateFunction(callback, 'callback');
  const range = rangeOf(target, rest[0], rest[1]);
  const fill = () => {
    fillRandom(range);
    callback(null, target);
  };
  if (range.length === 0) fill();
  else trip(range.length, fill);
}

/** @param {number} size @param {Function} [callback] */
function randomBytes(size, callback) {
  validateNumber(size, 'size', 0, MAX_SIZE);
  return callback === undefined ? randomFillSync(Buffer.alloc(size)) : randomFill(Buffer.alloc(size), callback);
}

let cachedIntegers = 0;
/**
 * The calls of `randomInt` that wait for its cache to fill.
 * @type {(() => void)[]}
 */
const waiting = [];

/**
 * @param {any[]} args A minimum, if any, a maximum, and a callback, if any.
 * @returns {number | undefined}
 */
function randomInt(...args) {
  const callback = typeof args.at(-1) === 'function' ? args.at(-1) : undefined;
  const [min, max] = args[1] === undefined || args[1] === callback ? [0, args[0]] : args;
  for (const [name, bound] of Object.entries({ min, max })) {
    if (!Number.isSafeInteger(bound)) fail('ERR_INVALID_ARG_TYPE', name, 'a safe integer', bound);
  }
  if (max <= min) fail('ERR_OUT_OF_RANGE', 'max', `greater than the value of "min" (${min})`, max);
  if (max - min > MAX_RANGE) fail('ERR_OUT_OF_RANGE', min === 0 ? 'max' : 'max - min', `<= ${MAX_RANGE}`, max - min);
  if (callback && cachedIntegers === 0) {
    if (waiting.push(() => randomInt(min, max, callback)) > 1) return undefined;
    trip(INTEGERS_PER_FILL * 6, () => {
      cachedIntegers = INTEGERS_PER_FILL;
      for (const retry of waiting.splice(0)) retry();
    });
    return undefined;
  }
  cachedIntegers = (cachedIntegers || INTEGERS_PER_FILL) - 1;
  const value = min + Math.floor(binding('host').random() * (max - min));
  return callback ? binding('process').nextTick(callback, undefined, value) : value;
}

/** Version 4: https://www.rfc-editor.org/rfc/rfc9562#section-5.4 */
function randomUUID() {
  const bytes = randomFillSync(Buffer.alloc(16));
  bytes[6] = (bytes[6] & 0x0f) | 0x40;
  bytes[8] = (bytes[8] & 0x3f) | 0x80;
  return bytes.toString('hex').replace(/(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
}

/** @param {any} array */
function getRandomValues(array) {
  const { DOMException } = require('web/dom-exception');
  if (!/int\d+(Clamped)?Array$/i.test(array?.[Symbol.toStringTag])) {
    throw new DOMException('The data argument must be an integer-type TypedArray', 'TypeMismatchError');
  }
  if (array.byteLength > 65536)
    throw new DOMException('The requested length exceeds 65,536 bytes', 'QuotaExceededError');
  return randomFillSync(array);
}

module.exports = { getRandomValues, randomBytes, randomFill, randomFillSync, randomInt, randomUUID };
