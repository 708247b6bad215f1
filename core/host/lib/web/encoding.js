// https://encoding.spec.whatwg.org/#api

const { decode, encode, isUtf8 } = binding('encoding');
const { bytesOf, isAnyArrayBuffer, joinBytes, unfinishedLength } = require('internal/bytes');
const { fail, validateString } = require('internal/validators');
const { defineInterface, inspectBy } = require('web/interface');

class TextEncoder {
  get encoding() {
    return 'utf-8';
  }

  encode(text = '') {
    return new Uint8Array(encode(`${text}`, 'utf8'));
  }

  /** @param {string} text @param {Uint8Array} destination */
  encodeInto(text, destination) {
    validateString(text, 'src');
    if (!(destination instanceof Uint8Array)) fail('ERR_INVALID_ARG_TYPE', 'dest', 'Uint8Array', destination);
    const fitting = new Uint8Array(encode(text, 'utf8')).subarray(0, destination.length);
    const whole = fitting.subarray(0, fitting.length - unfinishedLength(fitting, 'utf8'));
    destination.set(whole);
    return { read: decode(whole, 'utf8').length, written: whole.length };
  }

  /** @param {number} _depth @param {object} options */
  [Symbol.for('nodejs.util.inspect.custom')](_depth, options) {
    return require('internal/inspect').inspect({ encoding: this.encoding }, options);
  }
}

/** The encodings that can be decoded: the standard's name, the binding's name, and other labels. */
const DECODINGS = [
  { name: 'utf-8', codec: 'utf8', labels: ['utf8', 'unicode-1-1-utf-8'] },
  { name: 'utf-16le', codec: 'utf16le', labels: ['utf-16', 'ucs-2', 'unicode'] },
  { name: 'windows-1252', codec: 'latin1', labels: ['ascii', 'us-ascii', 'latin1', 'l1', 'iso-8859-1', 'cp1252'] },
];

/** Families of labels that are real but have no decoder here. */
const OTHER_LABELS = /^(utf-16be|iso-?\d|windows-|cp\d|x-|koi8|ibm|mac|gb|big5|euc-|shift.jis|sjis|latin\d|cs)/;

/** What windows-1252 has at 0x80 to 0x9F, where Latin-1 has controls. */
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

class TextDecoder {
  #decoding;
  #fatal;
  #ignoreBOM;
  /**
   * The start of a character whose end is in the next chunk.
   * @type {Uint8Array}
   */
  #held = new Uint8Array(0);
  #isAtStart = true;

  /**
   * @param {string} [label]
   * @param {{ fatal?: boolean, ignoreBOM?: boolean } | null} [options]
   */
  constructor(label = 'utf-8', options = undefined) {
    const wanted = `${label}`.trim().toLowerCase();
    const decoding = DECODINGS.find(({ name, labels }) => name === wanted || labels.includes(wanted));
    if (!decoding && OTHER_LABELS.test(wanted)) binding('host').refuse(`TextDecoder for ${wanted}`, 'utf-8');
    this.#decoding = decoding ?? fail('ERR_ENCODING_NOT_SUPPORTED', label);
    this.#fatal = Boolean(options?.fatal);
    this.#ignoreBOM = Boolean(options?.ignoreBOM);
  }

  get encoding() {
    return this.#decoding.name;
  }

  get fatal() {
    return this.#fatal;
  }

  get ignoreBOM() {
    return this.#ignoreBOM;
  }

  /**
   * @param {ArrayBufferView | ArrayBuffer} [input]
   * @param {{ stream?: boolean } | null} [options]
   */
  decode(input = new Uint8Array(0), options = undefined) {
    if (!ArrayBuffer.isView(input) && !isAnyArrayBuffer(input)) {
      const message = 'The "input" argument must be an instance of SharedArrayBuffer, ArrayBuffer or ArrayBufferView.';
      throw require('internal/errors').nativeError(TypeError, 'ERR_INVALID_ARG_TYPE', message);
    }
    const bytes = this.#held.length > 0 ? joinBytes([this.#held, bytesOf(input)]) : bytesOf(input);
    const cut = bytes.length - (options?.stream ? unfinishedLength(bytes, this.#decoding.codec) : 0);
    this.#held = bytes.slice(cut);
    const text = this.#text(bytes.subarray(0, cut));
    const dropsMark = this.#isAtStart && !this.#ignoreBOM && text.startsWith('\ufeff');
    this.#isAtStart = !options?.stream || (this.#isAtStart && text === '');
    return dropsMark ? text.slice(1) : text;
  }

  /** @param {Uint8Array} bytes */
  #text(bytes) {
    const { name, codec } = this.#decoding;
    const text = decode(bytes, codec);
    if (codec === 'latin1')
      return text.replace(/[\x80-\x9f]/g, (control) => WINDOWS_1252[control.charCodeAt(0) - 0x80]);
    const mended = codec === 'utf8' ? text : text.toWellFormed() + '\ufffd'.repeat(bytes.length % 2);
    if (this.#fatal && (codec === 'utf8' ? !isUtf8(bytes) : mended !== text))
      fail('ERR_ENCODING_INVALID_ENCODED_DATA', name);
    return mended;
  }
}

defineInterface(TextEncoder);
defineInterface(TextDecoder);
inspectBy(TextDecoder, ['encoding', 'fatal', 'ignoreBOM']);

module.exports = { TextDecoder, TextEncoder };
