// Buffer's `readUInt16BE`, `writeDoubleLE` and their kin, made from one table.

const { fail, validateInteger, validateNumber } = require('internal/validators');

/**
 * Buffer's name for each type of number, DataView's name, and its size in bytes.
 * @type {[string, string, number][]}
 */
const TYPES = [
  ['UInt8', 'Uint8', 1],
  ['Int8', 'Int8', 1],
  ['UInt16', 'Uint16', 2],
  ['Int16', 'Int16', 2],
  ['UInt32', 'Uint32', 4],
  ['Int32', 'Int32', 4],
  ['BigUInt64', 'BigUint64', 8],
  ['BigInt64', 'BigInt64', 8],
  ['Float', 'Float32', 4],
  ['Double', 'Float64', 8],
];

/**
 * The `size` bytes at `offset`.
 * @param {Uint8Array} buffer
 * @param {number} offset
 * @param {number} size
 * @returns {any}
 */
function fieldAt(buffer, offset, size) {
  validateNumber(offset, 'offset');
  if (Math.floor(offset) !== offset) fail('ERR_OUT_OF_RANGE', 'offset', 'an integer', offset);
  if (buffer.length < size) fail('ERR_BUFFER_OUT_OF_BOUNDS');
  const last = buffer.length - size;
  if (offset < 0 || offset > last) fail('ERR_OUT_OF_RANGE', 'offset', `>= 0 and <= ${last}`, offset);
  return new DataView(buffer.buffer, buffer.byteOffset + offset, size);
}

/**
 * @param {number | bigint} value
 * @param {number} size
 * @param {boolean} isSigned
 */
function checkRange(value, size, isSigned) {
  const bits = size * 8 - Number(isSigned);
  const limit = 2 ** bits;
  const min = isSigned ? -limit : 0;
  if (!(value < min || value >= limit)) return;
  const n = typeof value === 'bigint' ? 'n' : '';
  const lowest = isSigned ? `-(2${n} ** ${bits}${n})` : `0${n}`;
  const range = size > 4 ? `>= ${lowest} and < 2${n} ** ${bits}${n}` : `>= ${min} and <= ${limit - 1}`;
  fail('ERR_OUT_OF_RANGE', 'value', range, value);
}

/**
 * @param {string} viewName
 * @param {number} size
 * @param {boolean} isLittle
 * @returns {Record<string, Function> & ThisType<Uint8Array>}
 */
const fixedSize = (viewName, size, isLittle) => ({
  read(offset = 0) {
    return fieldAt(this, offset, size)[`get${viewName}`](0, isLittle);
  },
  /** @param {any} value */
  write(value, offset = 0) {
    const number = viewName.startsWith('Big') ? value : Number(value);
    if (!viewName.startsWith('Float')) checkRange(number, size, viewName.includes('Int'));
    fieldAt(this, offset, size)[`set${viewName}`](0, number, isLittle);
    return offset + size;
  },
});

/**
 * Integers of 1 to 6 bytes.
 * @param {boolean} isSigned
 * @param {boolean} isLittle
 * @returns {Record<string, Function> & ThisType<Uint8Array>}
 */
const anySize = (isSigned, isLittle) => ({
  /** @param {number} offset @param {number} size */
  read(offset, size) {
    validateInteger(size, 'byteLength', 1, 6);
    const field = fieldAt(this, offset, size);
    let value = 0;
    for (let index = 0; index < size; index++)
      value = value * 256 + field.getUint8(isLittle ? size - 1 - index : index);
    return isSigned && value >= 2 ** (size * 8 - 1) ? value - 2 ** (size * 8) : value;
  },
  /**
   * @param {number} value
   * @param {number} offset
   * @param {number} size
   */
  write(value, offset, size) {
    validateInteger(size, 'byteLength', 1, 6);
    checkRange(Number(value), size, isSigned);
    const field = fieldAt(this, offset, size);
    for (let index = 0; index < size; index++) {
      field.setUint8(isLittle ? index : size - 1 - index, Math.floor(Math.trunc(value) / 256 ** index));
    }
    return offset + size;
  },
});

/** @type {Record<string, Function>} */
const numberMethods = {};

/** @param {string} name @param {Record<string, Function>} pair */
function define(name, { read, write }) {
  for (const spelling of [name, name.replace('UInt', 'Uint')]) {
    numberMethods[`read${spelling}`] = read;
    numberMethods[`write${spelling}`] = write;
  }
}

for (const order of ['LE', 'BE']) {
  for (const [name, viewName, size] of TYPES)
    define(size > 1 ? name + order : name, fixedSize(viewName, size, order === 'LE'));
  define(`UInt${order}`, anySize(false, order === 'LE'));
  define(`Int${order}`, anySize(true, order === 'LE'));
}

module.exports = { numberMethods };
