// Hashes and HMACs.

const { digest } = binding('crypto');
const { Buffer } = require('buffer');
const { bytesOf, isAnyArrayBuffer } = require('internal/bytes');
const { errorWithCode, nativeError } = require('internal/errors');
const { fail, validateString } = require('internal/validators');

/** For each algorithm: bytes in a digest, and the milliseconds that Node takes for one round of PBKDF2. */
const ALGORITHMS = {
  md5: { size: 16, roundCost: 3e-4 },
  sha1: { size: 20, roundCost: 1.9e-4 },
  sha224: { size: 28, roundCost: 1.9e-4 },
  sha256: { size: 32, roundCost: 1.9e-4 },
  sha384: { size: 48, roundCost: 4.8e-4 },
  sha512: { size: 64, roundCost: 4.8e-4 },
};

/** Families that OpenSSL has and the binding lacks. */
const OTHER_FAMILIES = /^(sha3-|sha512[-/]|shake|blake2|ripemd|rmd|sm3|md5-sha1|id-rsassa|ssl3-)/;

/**
 * The binding's name for an algorithm; undefined if Node does not know it either.
 * @param {string} name
 */
function algorithmNamed(name) {
  const plain = name
    .toLowerCase()
    .replace(/^rsa-|withrsaencryption$/g, '')
    .replace(/^sha2?-/, 'sha');
  if (OTHER_FAMILIES.test(plain)) binding('host').refuse(`the hash ${name}`, 'sha256');
  return Object.hasOwn(ALGORITHMS, plain) ? plain : undefined;
}

/** @param {string} name */
function requireAlgorithm(name) {
  const algorithm = algorithmNamed(name);
  if (!algorithm) throw nativeError(TypeError, 'ERR_CRYPTO_INVALID_DIGEST', `Invalid digest: ${name}`);
  return algorithm;
}

/**
 * A copy of text or bytes.
 * @param {any} data
 * @param {string} name
 * @param {string} [encoding]
 */
function copyOf(data, name, encoding) {
  if (typeof data === 'string') return Buffer.from(data, encoding);
  if (ArrayBuffer.isView(data) || isAnyArrayBuffer(data)) return Buffer.from(bytesOf(data));
  return fail(
    'ERR_INVALID_ARG_TYPE',
    name,
    ['string', ...(name === 'data' ? [] : ['ArrayBuffer']), 'Buffer', 'TypedArray', 'DataView'],
    data,
  );
}

/** @param {ArrayBuffer} result @param {string} [encoding] */
const encodeResult = (result, encoding) =>
  Buffer.isEncoding(encoding) ? Buffer.from(result).toString(encoding) : Buffer.from(result);

const finalized = () => errorWithCode(Error, 'ERR_CRYPTO_HASH_FINALIZED', 'Digest already called');

const TRANSFORM_METHODS = [
  'on',
  'once',
  'emit',
  'write',
  'end',
  'read',
  'pipe',
  'setEncoding',
  'destroy',
  'listenerCount',
];

/** It becomes a Transform only when it is first used as one, so that hashing loads no streams. */
class Digester {
  #algorithm;
  #key;
  /**
   * Null once the digest has been taken.
   * @type {Uint8Array[] | null}
   */
  #parts = [];
  /** @type {ArrayBuffer | undefined} */
  #result;

  /** @param {string} algorithm @param {Uint8Array} [key] */
  constructor(algorithm, key) {
    this.#algorithm = algorithm;
    this.#key = key;
  }

  static {
    for (const name of TRANSFORM_METHODS) {
      /** @this {any} @param {unknown[]} args */
      const value = function (...args) {
        const { Transform } = require('internal/streams/duplex');
        const own = Object.getOwnPropertyDescriptors(Digester.prototype);
        const kept = {
          constructor: { value: this.constructor },
          update: own.update,
          digest: own.digest,
          copy: own.copy,
        };
        Object.setPrototypeOf(this, Object.create(Transform.prototype, kept));
        Transform.call(this, this.#streamOptions());
        return this[name](...args);
      };
      Object.defineProperty(this.prototype, name, { value, writable: true, configurable: true });
    }
  }

  /** @param {unknown} data @param {string} [encoding] */
  update(data, encoding) {
    if (!this.#parts) throw finalized();
    this.#parts.push(copyOf(data, 'data', encoding));
    return this;
  }

  /** @param {string} [encoding] */
  digest(encoding) {
    if (!this.#parts && !this.#key) throw finalized();
    const result = this.#parts ? this.#compute() : new ArrayBuffer(0);
    this.#parts = null;
    return encodeResult(result, encoding);
  }

  copy() {
    if (!this.#parts) throw finalized();
    const copy = new Hash(this.#algorithm);
    copy.#parts = [...this.#parts];
    return copy;
  }

  #compute() {
    return (this.#result ??= digest(this.#algorithm, Buffer.concat(this.#parts), this.#key));
  }

  #streamOptions() {
    return {
      /**
       * @param {Uint8Array} chunk
       * @param {string} _encoding
       * @param {Function} callback
       */
      transform: (chunk, _encoding, callback) => callback(void this.update(chunk)),
      /** @param {Function} callback */
      flush: (callback) => callback(null, Buffer.from(this.#compute())),
    };
  }
}

class Hash extends Digester {
  /** @param {string} name */
  constructor(name) {
    validateString(name, 'algorithm');
    const algorithm = algorithmNamed(name);
    if (!algorithm) throw new Error('Digest method not supported');
    super(algorithm);
  }
}

class Hmac extends Digester {
  /** @param {string} name @param {unknown} key */
  constructor(name, key) {
    validateString(name, 'hmac');
    super(requireAlgorithm(name), copyOf(key, 'key'));
  }
}

/**
 * `crypto.hash`.
 * @param {string} name
 * @param {unknown} data
 */
const hash = (name, data, encoding = 'hex') => new Hash(name).update(data).digest(encoding);

module.exports = { ALGORITHMS, Hash, Hmac, copyOf, hash, requireAlgorithm };
