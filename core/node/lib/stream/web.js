// https://nodejs.org/docs/latest-v22.x/api/webstreams.html

const { defineInterface } = require('web/interface');

const COMPRESSORS = { deflate: 'createDeflate', 'deflate-raw': 'createDeflateRaw', gzip: 'createGzip' };
const DECOMPRESSORS = { deflate: 'createInflate', 'deflate-raw': 'createInflateRaw', gzip: 'createGunzip' };

/** A pair of web streams around one of zlib's. @param {string} name @param {Record<string, string>} makers */
function zlibInterface(name, makers) {
  const Class = class {
    #pair;

    /** @param {string} format */
    constructor(format) {
      if (format === 'brotli') binding('host').refuse(`${name} with brotli`, 'gzip');
      if (!Object.hasOwn(makers, format)) {
        const message = `Failed to construct '${name}': 1st argument value '${format}' is not a valid enum value of type CompressionFormat.`;
        throw require('internal/errors').nativeError(TypeError, 'ERR_INVALID_ARG_VALUE', message);
      }
      this.#pair = require('internal/streams/web').duplexToWeb(require('zlib')[makers[format]]());
    }

    get readable() {
      return this.#pair.readable;
    }

    get writable() {
      return this.#pair.writable;
    }
  };
  defineInterface(Object.defineProperty(Class, 'name', { value: name }));
  return Class;
}

module.exports = {
  ...require('web/streams'),
  CompressionStream: zlibInterface('CompressionStream', COMPRESSORS),
  DecompressionStream: zlibInterface('DecompressionStream', DECOMPRESSORS),
};
