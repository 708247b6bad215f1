// https://nodejs.org/docs/latest-v22.x/api/string_decoder.html

const { decode } = binding('encoding');
const { codecFor } = require('internal/buffer/encodings');
const { bytesOf, joinBytes, unfinishedLength } = require('internal/bytes');
const { validateBuffer } = require('internal/validators');

/** The start of a character whose end is in the next chunk. */
const HELD = Symbol('held');

/**
 * A function, not a class: packages inherit with `StringDecoder.call(this)`.
 * @this {any}
 * @param {string} [encoding]
 */
function StringDecoder(encoding) {
  this.encoding = codecFor(encoding);
  this[HELD] = new Uint8Array(0);
}

/** @type {Record<string, Function> & ThisType<any>} */
const methods = {
  /** @param {string | ArrayBufferView} chunk */
  write(chunk) {
    if (typeof chunk === 'string') return chunk;
    validateBuffer(chunk, 'buf');
    const bytes = this[HELD].length > 0 ? joinBytes([this[HELD], bytesOf(chunk)]) : bytesOf(chunk);
    const cut = bytes.length - unfinishedLength(bytes, this.encoding);
    this[HELD] = bytes.slice(cut);
    return decode(bytes.subarray(0, cut), this.encoding);
  },

  /** @param {string | ArrayBufferView} [chunk] */
  end(chunk) {
    const text = (chunk === undefined ? '' : this.write(chunk)) + decode(this[HELD], this.encoding);
    this[HELD] = new Uint8Array(0);
    return text;
  },
};

Object.assign(StringDecoder.prototype, methods);

module.exports = { StringDecoder: /** @type {LegacyClass} */ (/** @type {unknown} */ (StringDecoder)) };
