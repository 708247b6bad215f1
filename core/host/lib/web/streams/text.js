// https://encoding.spec.whatwg.org/#interface-textdecoderstream

const { TextDecoder, TextEncoder } = require('web/encoding');
const { defineInterface } = require('web/interface');
const { TransformStream } = require('web/streams/transform').interfaces;

/** A TransformStream that passes on what `convert` gives, unless that is empty. It ends with a call without a chunk. */
class Converter {
  #pair;

  /** @param {(chunk: any, isLast: boolean) => ArrayLike<unknown>} convert */
  constructor(convert) {
    /** @param {any} controller @param {ArrayLike<unknown>} output */
    const pass = (controller, output) => void (output.length > 0 && controller.enqueue(output));
    this.#pair = new TransformStream({
      transform: (/** @type {unknown} */ chunk, /** @type {unknown} */ controller) =>
        pass(controller, convert(chunk, false)),
      flush: (/** @type {unknown} */ controller) => pass(controller, convert(undefined, true)),
    });
  }

  get readable() {
    return this.#pair.readable;
  }

  get writable() {
    return this.#pair.writable;
  }
}

class TextEncoderStream extends Converter {
  constructor() {
    const encoder = new TextEncoder();
    // A surrogate pair may be split between two chunks.
    let held = '';
    super((chunk, isLast) => {
      const text = isLast ? held : held + String(chunk);
      held = !isLast && /[\ud800-\udbff]$/.test(text) ? text.slice(-1) : '';
      return encoder.encode(text.slice(0, text.length - held.length));
    });
  }

  get encoding() {
    return 'utf-8';
  }
}

class TextDecoderStream extends Converter {
  #decoder;

  /** @param {string} [encoding] @param {object} [options] */
  constructor(encoding, options) {
    const decoder = new TextDecoder(encoding, options);
    super((chunk, isLast) => decoder.decode(chunk, { stream: !isLast }));
    this.#decoder = decoder;
  }

  get encoding() {
    return this.#decoder.encoding;
  }

  get fatal() {
    return this.#decoder.fatal;
  }

  get ignoreBOM() {
    return this.#decoder.ignoreBOM;
  }
}

const interfaces = { TextDecoderStream, TextEncoderStream };
for (const Interface of Object.values(interfaces)) defineInterface(Interface);

module.exports = { interfaces };
