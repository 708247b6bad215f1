// The Transform behind every zlib stream. Each write is a trip, and so is each further time the output buffer fills.

const { submit } = binding('pool');
const { nextTick } = binding('process');
const { Buffer } = require('buffer');
const { legacyClass } = require('internal/legacy-class');
const { Transform } = require('internal/streams/duplex');
const { constants } = require('internal/zlib/constants');

const TRIP_COST = 0.08;

const ENGINE = Symbol('engine');
/** On the empty chunk that `flush` writes: which kind of flush it asks for. */
const FLUSH = Symbol('flush');

class Engine {
  #stream;
  #codec;
  #label;
  #chunkSize;
  /** What is left of the output buffer. */
  #room;
  /**
   * The trip that waits for the readable side to have room.
   * @type {(() => void) | undefined}
   */
  heldTrip;

  /**
   * @param {any} stream
   * @param {any} codec
   * @param {string} label
   * @param {Record<string, any>} options
   */
  constructor(stream, codec, label, options) {
    this.#stream = stream;
    this.#codec = codec;
    this.#label = label;
    this.#room = this.#chunkSize = options.chunkSize ?? constants.Z_DEFAULT_CHUNK;
    if (!(this.#chunkSize >= constants.Z_MIN_CHUNK)) {
      require('internal/validators').fail(
        'ERR_OUT_OF_RANGE',
        'options.chunkSize',
        `>= ${constants.Z_MIN_CHUNK}`,
        this.#chunkSize,
      );
    }
    this.usualFlush = options.flush ?? constants.Z_NO_FLUSH;
    this.finalFlush = options.finishFlush ?? constants.Z_FINISH;
  }

  /**
   * @param {Buffer} input
   * @param {number} flush
   * @param {Function} done
   */
  process(input, flush, done) {
    let output;
    try {
      output = this.#codec.process(input, flush);
    } catch (error) {
      submit(this.#label, TRIP_COST, 'cpu', () => this.#stream.destroy(error));
      return;
    }
    const trips = Math.floor((output.length + this.#chunkSize - this.#room) / this.#chunkSize) + 1;
    const cost = TRIP_COST + (Math.max(input.length, output.length) * this.#codec.costPerByte) / trips;
    this.#deliver(output, cost, () => {
      this.#stream.bytesWritten += input.length;
      if (this.#codec.hasExcess && !this.#stream.destroyed) this.#stream.push(null);
      done();
    });
  }

  /**
   * @param {Buffer} output
   * @param {number} cost
   * @param {() => void} done
   */
  #deliver(output, cost, done) {
    const stream = this.#stream;
    submit(this.#label, cost, 'cpu', () => {
      const piece = output.subarray(0, this.#room);
      const hasFilled = piece.length === this.#room;
      this.#room = hasFilled ? this.#chunkSize : this.#room - piece.length;
      const wantsMore = stream.destroyed || piece.length === 0 || stream.push(piece);
      const nextTrip = () => this.#deliver(/** @type {Buffer} */ (output.subarray(piece.length)), cost, done);
      if (stream.destroyed || !hasFilled) done();
      else if (wantsMore) nextTrip();
      else this.heldTrip = nextTrip;
    });
  }
}

/**
 * @this {any}
 * @param {any} codec
 * @param {string} label Names its trips.
 * @param {Record<string, any>} options
 */
function Zlib(codec, label, options) {
  Transform.call(this, { highWaterMark: options.highWaterMark, signal: options.signal, autoDestroy: true });
  this[ENGINE] = new Engine(this, codec, label, options);
  this.bytesWritten = 0;
}

module.exports = {
  Zlib: legacyClass(Zlib, Transform, {
    /**
     * @param {Buffer} chunk
     * @param {string} _encoding
     * @param {Function} callback
     */
    _transform(chunk, _encoding, callback) {
      const engine = this[ENGINE];
      const isLast = this.writableEnded && this.writableLength === chunk.length;
      engine.process(
        chunk,
        isLast ? engine.finalFlush : (chunk[/** @type {any} */ (FLUSH)] ?? engine.usualFlush),
        callback,
      );
    },

    /**
     * With a `_final` of its own, `finish` does not wait for the flush.
     * @param {Function} callback
     */
    _final: (callback) => callback(),

    /** @param {Function} callback */
    _flush(callback) {
      this._transform(Buffer.alloc(0), '', callback);
    },

    _read() {
      const { heldTrip } = this[ENGINE];
      this[ENGINE].heldTrip = undefined;
      heldTrip?.();
      Transform.prototype._read.call(this);
    },

    /** @param {any[]} args A kind of flush and a callback, each optional. */
    flush(...args) {
      const callback = args.find((arg) => typeof arg === 'function');
      const kind = typeof args[0] === 'number' ? args[0] : constants.Z_FULL_FLUSH;
      if (!this.writableEnded) this.write(Object.assign(Buffer.alloc(0), { [FLUSH]: kind }), '', callback);
      else if (callback && this.writableFinished) nextTick(callback);
      else if (callback) this.once('end', callback);
    },

    /** @param {Function} [callback] */
    close(callback) {
      if (callback) require('internal/streams/finished').finished(this, callback);
      this.destroy();
    },

    params: () => binding('host').refuse('zlib stream.params', 'the level option'),
    reset: () => binding('host').refuse('zlib stream.reset', 'a new stream'),
  }),
};
