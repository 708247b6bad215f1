// Argument checks that throw Node's coded errors. Each takes the value, then its name.

/**
 * The error table loads only when a check fails.
 * @param {string} code
 * @param {any[]} args
 * @returns {never}
 */
function fail(code, ...args) {
  throw require('internal/errors').codedError(code, ...args);
}

/** @param {string} type @returns {(value: unknown, name: string) => void} */
const typeCheck = (type) => (value, name) => {
  if (typeof value !== type) fail('ERR_INVALID_ARG_TYPE', name, type, value);
};

const validateBoolean = typeCheck('boolean');
const validateFunction = typeCheck('function');
const validateString = typeCheck('string');

/**
 * @param {any} value
 * @param {string} name
 * @param {number} [min]
 * @param {number} [max]
 */
function validateNumber(value, name, min, max) {
  if (typeof value !== 'number') fail('ERR_INVALID_ARG_TYPE', name, 'number', value);
  if ((min === undefined || value >= min) && (max === undefined || value <= max)) return;
  const bounds = [min !== undefined && `>= ${min}`, max !== undefined && `<= ${max}`];
  fail('ERR_OUT_OF_RANGE', name, bounds.filter(Boolean).join(' && '), value);
}

/** @param {any} value @param {string} name */
function validateInteger(value, name, min = Number.MIN_SAFE_INTEGER, max = Number.MAX_SAFE_INTEGER) {
  if (typeof value !== 'number') fail('ERR_INVALID_ARG_TYPE', name, 'number', value);
  if (!Number.isInteger(value)) fail('ERR_OUT_OF_RANGE', name, 'an integer', value);
  validateNumber(value, name, min, max);
}

/** @param {unknown} value @param {string} name */
function validateInt32(value, name, min = -(2 ** 31), max = 2 ** 31 - 1) {
  validateInteger(value, name, min, max);
}

/**
 * Arrays and functions do not count.
 * @param {unknown} value
 * @param {string} name
 */
function validateObject(value, name) {
  if (value === null || typeof value !== 'object' || Array.isArray(value)) {
    fail('ERR_INVALID_ARG_TYPE', name, 'Object', value);
  }
}

/** @param {unknown} value @param {string} name */
function validateArray(value, name) {
  if (!Array.isArray(value)) fail('ERR_INVALID_ARG_TYPE', name, 'Array', value);
}

/**
 * @param {unknown} value
 * @param {string} name
 * @param {unknown[]} allowed
 */
function validateOneOf(value, name, allowed) {
  if (allowed.includes(value)) return;
  const choices = allowed.map((choice) => (typeof choice === 'string' ? `'${choice}'` : String(choice)));
  fail('ERR_INVALID_ARG_VALUE', name, value, `must be one of: ${choices.join(', ')}`);
}

/**
 * Accepts any view of bytes.
 * @param {unknown} value
 */
function validateBuffer(value, name = 'buffer') {
  if (!ArrayBuffer.isView(value)) fail('ERR_INVALID_ARG_TYPE', name, ['Buffer', 'TypedArray', 'DataView'], value);
}

/**
 * A signal is optional everywhere, so `undefined` passes.
 * @param {unknown} signal
 * @param {string} name
 */
function validateAbortSignal(signal, name) {
  if (signal !== undefined && (signal === null || typeof signal !== 'object' || !('aborted' in signal))) {
    fail('ERR_INVALID_ARG_TYPE', name, 'AbortSignal', signal);
  }
}

/**
 * Throws the AbortError for `signal` if it has fired.
 * @param {AbortSignal | null | undefined} signal
 */
function throwIfAborted(signal) {
  if (signal?.aborted) throw require('internal/errors').abortedBy(signal);
}

module.exports = {
  fail,
  throwIfAborted,
  validateAbortSignal,
  validateArray,
  validateBoolean,
  validateBuffer,
  validateFunction,
  validateInt32,
  validateInteger,
  validateNumber,
  validateObject,
  validateOneOf,
  validateString,
};
