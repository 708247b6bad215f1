// https://w3c.github.io/FileAPI/#blob-section

const { encode } = binding('encoding');
const { bytesOf, isAnyArrayBuffer, joinBytes } = require('internal/bytes');
const { afterJobs } = require('internal/promises');
const { defineInterface, inspectBy } = require('web/interface');

/** All of a Blob's bytes at once, for a body. @type {(blob: Blob) => Uint8Array} */
let contentOf;

class Blob {
  /** @type {Uint8Array[]} */
  #parts;
  #type;

  static {
    contentOf = (blob) => joinBytes(blob.#parts);
  }

  /** @param {Iterable<any>} [sources] @param {{ type?: string }} [options] */
  constructor(sources = [], options = undefined) {
    if (typeof sources !== 'object' || !sources?.[Symbol.iterator]) {
      require('internal/validators').fail('ERR_INVALID_ARG_TYPE', 'sources', 'a sequence', sources);
    }
    this.#parts = [...sources].flatMap((source) => {
      if (source instanceof Blob) return source.#parts;
      const isBinary = ArrayBuffer.isView(source) || isAnyArrayBuffer(source);
      return isBinary ? bytesOf(source).slice() : new Uint8Array(encode(`${source}`, 'utf8'));
    });
    const type = `${options?.type ?? ''}`;
    this.#type = /[^ -~]/.test(type) ? '' : type.toLowerCase();
  }

  get size() {
    return this.#parts.reduce((size, part) => size + part.length, 0);
  }

  get type() {
    return this.#type;
  }

  /**
   * @param {number} [start]
   * @param {number} [end]
   * @param {string} [type]
   */
  slice(start, end, type) {
    return new Blob([joinBytes(this.#parts).subarray(start, end)], { type });
  }

  /** Node takes two microtasks for each part, and a browser takes a task. */
  async arrayBuffer() {
    const { awaitBody } = require('internal/runtime');
    if (awaitBody) await awaitBody('blob');
    else if (this.#parts.length > 0) await afterJobs(2 * this.#parts.length - 1);
    return joinBytes(this.#parts).buffer;
  }

  async text() {
    const bytes = await this.arrayBuffer();
    return new (require('web/encoding').TextDecoder)().decode(bytes);
  }

  async bytes() {
    return new Uint8Array(await this.arrayBuffer());
  }

  stream() {
    const parts = this.#parts.filter((part) => part.length > 0);
    /** @param {any} controller */
    const pull = async (controller) =>
      parts.length > 0 ? controller.enqueue(new Uint8Array(parts.shift())) : controller.close();
    return new (require('web/streams').ReadableStream)({ type: 'bytes', pull });
  }
}

class File extends Blob {
  #name;
  #lastModified;

  /** @param {Iterable<any>} sources @param {string} name @param {{ type?: string, lastModified?: number }} [options] */
  constructor(sources, name, options = undefined) {
    super(sources, options);
    this.#name = `${name}`;
    this.#lastModified = Number(options?.lastModified ?? Date.now());
  }

  get name() {
    return this.#name;
  }

  get lastModified() {
    return this.#lastModified;
  }
}

defineInterface(File);
inspectBy(File, ['size', 'type', 'name', 'lastModified']);
defineInterface(Blob);
inspectBy(Blob, ['size', 'type']);

module.exports = { Blob, File, contentOf };
