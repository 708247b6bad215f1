// The body of a fetched response, between the socket and whoever reads it.

const { nextTick } = binding('process');
const { joinBytes } = require('internal/bytes');

/** How much it holds before the socket has to wait. */
const HIGH_WATER_MARK = 65536;

class Download {
  /** @type {Uint8Array[]} */
  #parts = [];
  #size = 0;
  #hasEnded = false;
  /** @type {{ reason: unknown } | undefined} */
  #failure;
  /** @type {(() => void) | undefined} */
  #wake;
  #source;

  /** @param {{ resume(): void, cancel(): void }} source */
  constructor(source) {
    this.#source = source;
  }

  get isFull() {
    return this.#size >= HIGH_WATER_MARK;
  }

  /** @param {Uint8Array} part */
  add(part) {
    this.#parts.push(part);
    this.#size += part.length;
    this.#wake?.();
  }

  end() {
    this.#hasEnded = true;
    this.#wake?.();
  }

  /** @param {unknown} reason */
  fail(reason) {
    this.#failure ??= { reason };
    this.#wake?.();
  }

  /** All that has arrived, as one chunk. */
  async read() {
    while (this.#size === 0 && !this.#hasEnded && !this.#failure) {
      await new Promise((resolve) => (this.#wake = () => resolve(undefined)));
    }
    if (this.#failure) throw this.#failure.reason;
    // Node passes a body through a stream, whose end takes a tick.
    if (this.#size === 0) {
      return new Promise((resolve) => {
        const endBody = () => resolve(undefined);
        nextTick(endBody);
      });
    }
    const wasFull = this.isFull;
    const chunk = joinBytes(this.#parts.splice(0));
    this.#size = 0;
    if (wasFull && !this.#hasEnded) this.#source.resume();
    return chunk;
  }

  cancel() {
    if (!this.#hasEnded) this.#source.cancel();
  }
}

module.exports = { Download };
