// The global `crypto`: https://w3c.github.io/webcrypto/#crypto-interface

const { bytesOf, isAnyArrayBuffer } = require('internal/bytes');
const { getRandomValues, randomUUID } = require('internal/crypto/random');
const { defineInterface } = require('web/interface');

const KEY_METHODS = [
  'decrypt',
  'deriveBits',
  'deriveKey',
  'encrypt',
  'exportKey',
  'generateKey',
  'importKey',
  'sign',
  'unwrapKey',
  'verify',
  'wrapKey',
];

class SubtleCrypto {
  /**
   * @param {any} algorithm
   * @param {any} data
   * @returns {Promise<ArrayBuffer>}
   */
  async digest(algorithm, data) {
    if (!ArrayBuffer.isView(data) && !isAnyArrayBuffer(data)) {
      const message =
        "Failed to execute 'digest' on 'SubtleCrypto': 2nd argument is not instance of ArrayBuffer, Buffer, TypedArray, or DataView.";
      throw require('internal/errors').nativeError(TypeError, 'ERR_INVALID_ARG_TYPE', message);
    }
    const bits = /^SHA-(1|256|384|512)$/i.exec(algorithm?.name ?? algorithm)?.[1];
    if (!bits)
      throw new (require('web/dom-exception').DOMException)('Unrecognized algorithm name', 'NotSupportedError');
    const input = bytesOf(data).slice();
    return new Promise((resolve) => {
      const cost = 0.05 + input.length * 1e-6;
      binding('pool').submit('digest', cost, 'cpu', () => resolve(binding('crypto').digest(`sha${bits}`, input)));
    });
  }
}

for (const name of KEY_METHODS) {
  SubtleCrypto.prototype[name] = () => binding('host').refuse(`crypto.subtle.${name}`, 'crypto.subtle.digest');
}

class Crypto {
  #subtle = new SubtleCrypto();

  get subtle() {
    return this.#subtle;
  }
}

Object.assign(Crypto.prototype, { getRandomValues, randomUUID });
defineInterface(SubtleCrypto);
defineInterface(Crypto);

module.exports = { webcrypto: new Crypto() };
