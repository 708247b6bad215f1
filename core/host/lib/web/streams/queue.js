// https://streams.spec.whatwg.org/#queue-with-sizes

const { Gauge } = require('internal/gauge');
const { validateFunction } = require('internal/validators');
const { defineInterface, inspectBy } = require('web/interface');

/** @typedef {{ highWaterMark?: number, size?: (chunk: any) => number }} Strategy */

/** @param {string} name @param {unknown} value */
function outOfRange(name, value) {
  const { codedError, errorWithCode } = require('internal/errors');
  return errorWithCode(RangeError, 'ERR_INVALID_ARG_VALUE', codedError('ERR_INVALID_ARG_VALUE', name, value).message);
}

/** Chunks that count toward a high-water mark. */
class ChunkQueue {
  /** @type {{ chunk: unknown, size: number }[]} */
  #entries = [];
  #total = 0;
  #mark;
  #gauge;

  /** @param {string} title @param {Strategy | null | undefined} strategy @param {number} defaultMark */
  constructor(title, strategy, defaultMark) {
    const { highWaterMark = defaultMark, size = () => 1 } = strategy ?? {};
    validateFunction(size, 'strategy.size');
    this.#mark = Number(highWaterMark);
    if (!(this.#mark >= 0)) throw outOfRange('strategy.highWaterMark', this.#mark);
    this.sizeOf = (/** @type {unknown} */ chunk) => Number(size(chunk));
    this.#gauge = new Gauge(title);
  }

  get isEmpty() {
    return this.#entries.length === 0;
  }

  get room() {
    return this.#mark - this.#total;
  }

  get first() {
    return this.#entries[0].chunk;
  }

  /** @param {unknown} chunk @param {number} size */
  add(chunk, size) {
    if (!(size >= 0 && size < Infinity)) throw outOfRange('size', size);
    this.#entries.push({ chunk, size });
    this.#gauge.show((this.#total += size), this.#mark);
  }

  take() {
    const { chunk, size } = this.#entries.shift();
    this.#total = Math.max(0, this.#total - size);
    this.#gauge.show(this.#total, this.#mark);
    return chunk;
  }

  /** Empties it for good. */
  discard() {
    this.#entries = [];
    this.#total = 0;
    this.#gauge.hide();
  }
}

/** @param {string} name @param {(chunk: any) => number} size */
function strategyClass(name, size) {
  const Class = class {
    #mark;

    /** @param {{ highWaterMark: number }} init */
    constructor({ highWaterMark }) {
      this.#mark = Number(highWaterMark);
    }

    get highWaterMark() {
      return this.#mark;
    }

    get size() {
      return size;
    }
  };
  defineInterface(Object.defineProperty(Class, 'name', { value: name }));
  inspectBy(Class, ['highWaterMark']);
  return Class;
}

module.exports = {
  ByteLengthQueuingStrategy: strategyClass('ByteLengthQueuingStrategy', (chunk) => chunk.byteLength),
  ChunkQueue,
  CountQueuingStrategy: strategyClass('CountQueuingStrategy', () => 1),
};
