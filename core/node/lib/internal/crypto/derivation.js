// `pbkdf2` and `scrypt`. The key is computed for real; the virtual time is what Node would take.

const native = binding('crypto');
const { block, submit } = binding('pool');
const { Buffer } = require('buffer');
const { ALGORITHMS, copyOf, requireAlgorithm } = require('internal/crypto/hashes');
const { nativeError } = require('internal/errors');
const { validateFunction, validateInt32, validateInteger, validateString } = require('internal/validators');

/** Milliseconds that Node takes for each unit of N × r × p. */
const SCRYPT_COST = 2.9e-4;
const DEFAULT_MAX_MEMORY = 32 * 2 ** 20;

/**
 * Programs that show the pool derive one key many times; only the first counts as work.
 * @type {Map<string, ArrayBuffer>}
 */
const derived = new Map();

/** @typedef {{ name: string, cost: number, key: () => Buffer }} Job */

/**
 * @param {string} name
 * @param {number} cost
 * @param {Buffer[]} secrets
 * @param {unknown[]} settings
 * @returns {Job}
 */
function job(name, cost, secrets, settings) {
  const identity = [name, ...secrets.map((secret) => secret.toString('hex')), ...settings].join(' ');
  const key = () => {
    if (!derived.has(identity)) derived.set(identity, native[name](identity, ...secrets, ...settings));
    return Buffer.from(derived.get(identity).slice(0));
  };
  return { name, cost, key };
}

/**
 * @param {unknown} password
 * @param {unknown} salt
 * @param {number} iterations
 * @param {number} length
 * @param {string} digest
 */
function pbkdf2Job(password, salt, iterations, length, digest) {
  validateString(digest, 'digest');
  const secrets = [copyOf(password, 'password'), copyOf(salt, 'salt')];
  validateInt32(iterations, 'iterations', 1);
  validateInt32(length, 'keylen', 0);
  const algorithm = requireAlgorithm(digest);
  const { size, roundCost } = ALGORITHMS[algorithm];
  return job('pbkdf2', iterations * Math.ceil(length / size) * roundCost, secrets, [length, iterations, algorithm]);
}

/**
 * @param {unknown} password
 * @param {unknown} salt
 * @param {number} length
 * @param {Record<string, number>} [options]
 */
function scryptJob(password, salt, length, options = {}) {
  const secrets = [copyOf(password, 'password'), copyOf(salt, 'salt')];
  validateInt32(length, 'keylen', 0);
  const N = options.N || options.cost || 16384;
  const r = options.r || options.blockSize || 8;
  const p = options.p || options.parallelization || 1;
  for (const [name, value] of Object.entries({ N, r, p })) validateInteger(value, name, 0, 2 ** 32 - 1);
  const isTooLarge = 128 * r * (N + p + 2) > (options.maxmem || DEFAULT_MAX_MEMORY) || N >= 2 ** (16 * r);
  if (N < 2 || (N & (N - 1)) !== 0)
    throw nativeError(RangeError, 'ERR_CRYPTO_INVALID_SCRYPT_PARAMS', 'Invalid scrypt params');
  if (isTooLarge) {
    const message = 'Invalid scrypt params: error:030000AC:digital envelope routines::memory limit exceeded';
    throw nativeError(RangeError, 'ERR_CRYPTO_INVALID_SCRYPT_PARAMS', message);
  }
  return job('scrypt', N * r * p * SCRYPT_COST, secrets, [length, N, r, p]);
}

const PLAIN_PARAMETERS = /^(?:async\s*)?(?:function\s*[\w$]*\s*)?\(\s*[\w$]*\s*(?:,\s*(\w+)\s*)?\)\s*(?:=>|\{)/;
const { toString } = Function.prototype;

/**
 * Whether the source of a callback shows that it never looks at its second argument. Most programs that show the pool
 * only time their hashes, which would take seconds to compute.
 * @param {Function} callback
 */
function ignoresKey(callback) {
  const source = toString.call(callback);
  const head = PLAIN_PARAMETERS.exec(source);
  if (!head) return false;
  const ways = ['arguments', 'eval', 'native code', ...(head[1] ? [head[1]] : [])];
  return !new RegExp(`\\b(${ways.join('|')})\\b|\\\\u`).test(source.slice(head[0].length));
}

/** @param {(...args: any[]) => Job} prepare @returns {(...args: any[]) => void} */
const onPool =
  (prepare) =>
  (...args) => {
    const callback = args.at(-1);
    const { name, cost, key } = prepare(...(typeof callback === 'function' ? args.slice(0, -1) : args));
    validateFunction(typeof callback === 'function' ? callback : undefined, 'callback');
    submit(name, cost, 'cpu', () => callback(null, ignoresKey(callback) ? undefined : key()));
  };

/** @param {(...args: any[]) => Job} prepare @returns {(...args: any[]) => Buffer} */
const blocking =
  (prepare) =>
  (...args) => {
    const { name, cost, key } = prepare(...args);
    block(`${name}Sync`, cost);
    return key();
  };

module.exports = {
  pbkdf2: onPool(pbkdf2Job),
  pbkdf2Sync: blocking(pbkdf2Job),
  scrypt: onPool(scryptJob),
  scryptSync: blocking(scryptJob),
};
