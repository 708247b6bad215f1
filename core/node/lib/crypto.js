// https://nodejs.org/docs/latest-v22.x/api/crypto.html

const { bytesOf, isAnyArrayBuffer } = require('internal/bytes');
const { ALGORITHMS, Hash, Hmac, hash } = require('internal/crypto/hashes');
const { nativeError } = require('internal/errors');
const { defineLazy } = require('internal/lazy');

/** @param {any[]} pair */
function timingSafeEqual(...pair) {
  const [first, second] = [0, 1].map((index) => {
    if (ArrayBuffer.isView(pair[index]) || isAnyArrayBuffer(pair[index])) return bytesOf(pair[index]);
    const message = `The "buf${index + 1}" argument must be an instance of ArrayBuffer, Buffer, TypedArray, or DataView.`;
    throw nativeError(TypeError, 'ERR_INVALID_ARG_TYPE', message);
  });
  if (first.length !== second.length) {
    throw nativeError(
      RangeError,
      'ERR_CRYPTO_TIMING_SAFE_EQUAL_LENGTH',
      'Input buffers must have the same byte length',
    );
  }
  return binding('encoding').compare(first, second) === 0;
}

const crypto = {
  ...require('internal/crypto/derivation'),
  ...require('internal/crypto/random'),
  Hash,
  Hmac,
  hash,
  timingSafeEqual,
  /** @param {string} algorithm */
  createHash: (algorithm) => new Hash(algorithm),
  /** @param {string} algorithm @param {unknown} key */
  createHmac: (algorithm, key) => new Hmac(algorithm, key),
  getHashes: () => Object.keys(ALGORITHMS),
};

module.exports = defineLazy(crypto, {
  subtle: () => require('internal/crypto/web').webcrypto.subtle,
  webcrypto: () => require('internal/crypto/web').webcrypto,
});
