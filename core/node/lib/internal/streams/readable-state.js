// The readable side of a stream: its buffer, when `_read` is called, and which events come by tick.

const { nextTick } = binding('process');
const rules = binding('profile').streams;
const { Buffer } = require('buffer');
const { codedError } = require('internal/errors');
const { failStream } = require('internal/streams/lifecycle');
const { Side } = require('internal/streams/side');

const LARGEST_READ = 2 ** 30;

class ReadableState extends Side {
  /** @type {any[]} */
  buffer = [];
  /** @type {any[]} */
  pipes = [];
  /** The piped-to streams that must drain before the flow resumes. */
  awaitDrainWriters = new Set();
  /** Whether it has had several destinations since it last waited for a single one. */
  multiAwaitDrain = false;
  /**
   * Null until something has chosen between flowing and paused.
   * @type {boolean | null}
   */
  flowing = null;
  /**
   * What the last call of `pause` or `resume` asked for.
   * @type {boolean | undefined}
   */
  paused;
  /**
   * False if this side is turned off.
   * @type {boolean | undefined}
   */
  readable;
  /** Whether the source has pushed null. */
  ended = false;
  endEmitted = false;
  dataEmitted = false;
  /** Whether `_read` was called and has not pushed yet. */
  reading = false;
  readingMore = false;
  /** Whether a reader found too little and waits for `readable`. */
  needReadable = false;
  emittedReadable = false;
  readableListening = false;
  resumeScheduled = false;
  /** @type {any} */
  decoder = null;
  /** @type {string | null} */
  encoding = null;

  #stream;

  /**
   * @param {any} options
   * @param {any} stream
   * @param {boolean} isDuplex
   */
  constructor(options, stream, isDuplex) {
    super(stream, options, 'readable', isDuplex);
    this.#stream = stream;
    if (options?.encoding) {
      this.decodeAs(options.encoding);
      this.encoding = options.encoding;
    }
  }

  get pipesCount() {
    return this.pipes.length;
  }

  /** What `push` returns. */
  get wantsMore() {
    return !this.ended && this.hasRoom;
  }

  onConstructed() {
    if (this.needReadable) this.fillSoon();
  }

  reopen() {
    this.reading = false;
    this.ended = this.endEmitted = this.readable === false;
  }

  /**
   * Turns what is buffered, and all that follows, into text.
   * @param {string} encoding
   */
  decodeAs(encoding) {
    this.decoder = new (require('string_decoder').StringDecoder)(encoding);
    this.encoding = this.decoder.encoding;
    const text = this.buffer.map((chunk) => this.decoder.write(chunk)).join('');
    this.buffer = text === '' ? [] : [text];
    this.length = text.length;
  }

  /**
   * Hands `chunk` straight to the `data` listeners if nothing is in its way, and otherwise buffers it.
   * @param {any} chunk
   * @param {'push' | 'unshift'} insertion
   */
  accept(chunk, insertion) {
    if (this.flowing && !this.sync && this.length === 0 && this.#stream.listenerCount('data') > 0) {
      this.awaitDrainWriters.clear();
      this.#emitData(chunk);
    } else {
      this.#store(chunk, insertion);
      if (this.needReadable) this.announceSoon();
    }
    this.fillSoon();
  }

  /** The source has no more. */
  acceptEnd() {
    this.reading = false;
    if (this.ended) return;
    const rest = this.decoder?.end();
    if (rest) this.#store(rest, 'push');
    this.ended = true;
    if (this.sync) {
      this.announceSoon();
    } else {
      this.needReadable = false;
      this.emittedReadable = true;
      this.#announce();
    }
  }

  /**
   * `stream.read`.
   * @param {number} wanted NaN for whatever is there.
   */
  read(wanted) {
    if (wanted > this.highWaterMark) {
      if (wanted > LARGEST_READ) throw codedError('ERR_OUT_OF_RANGE', 'size', '<= 1GiB', wanted);
      this.highWaterMark = 2 ** (32 - Math.clz32(wanted - 1));
    }
    if (wanted !== 0) this.emittedReadable = false;
    const isExhausted = this.ended && this.length === 0;
    if (wanted === 0 && this.needReadable && !this.wantsMore && !isExhausted) {
      this.announceSoon();
      return null;
    }
    let size = this.#available(wanted);
    if (size === 0 && this.ended) {
      if (isExhausted) this.#endSoon();
      return null;
    }
    const runsLow = this.needReadable || this.length === 0 || this.length - size < this.highWaterMark;
    if (runsLow && this.#askSource() && !this.reading) size = this.#available(wanted);

    const chunk = size > 0 && this.length > 0 ? this.#take(size) : null;
    if (chunk === null) this.needReadable ||= this.length <= this.highWaterMark;
    if (this.length === 0) {
      if (!this.ended) this.needReadable = true;
      else if (wanted !== (chunk === null ? 0 : size)) this.#endSoon();
    }
    if (chunk !== null && !this.errorEmitted && !this.closeEmitted) this.#emitData(chunk);
    return chunk;
  }

  /** Emits `readable` on the next tick, once until something is read. */
  announceSoon() {
    this.needReadable = false;
    if (this.emittedReadable) return;
    this.emittedReadable = true;
    const emitReadable = () => this.#announce();
    nextTick(emitReadable);
  }

  /** On the next tick, reads ahead until the buffer reaches its mark or the source stops answering at once. */
  fillSoon() {
    if (this.readingMore || !this.constructed || (this.reading && !rules.readsAheadWhileReading)) return;
    this.readingMore = true;
    const readAhead = () => {
      let before;
      const wantsData = () => this.length < this.highWaterMark || (this.flowing && this.length === 0);
      while (before !== this.length && !this.reading && !this.ended && wantsData()) {
        before = this.length;
        this.#stream.read(0);
      }
      this.readingMore = false;
    };
    nextTick(readAhead);
  }

  /** Starts the flow on the next tick. */
  flowSoon() {
    if (this.resumeScheduled) return;
    this.resumeScheduled = true;
    const startFlow = () => {
      if (!this.reading) this.#stream.read(0);
      this.resumeScheduled = false;
      this.#stream.emit('resume');
      this.#flow();
      if (this.flowing && !this.reading) this.#stream.read(0);
    };
    nextTick(startFlow);
  }

  /** After a `readable` listener is removed, chooses the mode again on the next tick. */
  reviewModeSoon() {
    const reviewMode = () => {
      this.readableListening = this.#stream.listenerCount('readable') > 0;
      if (this.resumeScheduled && this.paused === false) this.flowing = true;
      else if (this.#stream.listenerCount('data') > 0) this.#stream.resume();
      else if (!this.readableListening) this.flowing = null;
    };
    nextTick(reviewMode);
  }

  /** @param {any} chunk @param {'push' | 'unshift'} insertion */
  #store(chunk, insertion) {
    this.buffer[insertion](chunk);
    this.length += this.sizeOf(chunk);
    this.showLevel();
  }

  /** @param {unknown} chunk */
  #emitData(chunk) {
    this.dataEmitted = true;
    this.#stream.emit('data', chunk);
  }

  /**
   * How much a read of `wanted` gets now.
   * @param {number} wanted
   */
  #available(wanted) {
    if (wanted <= 0 || (this.length === 0 && this.ended)) return 0;
    if (this.objectMode) return 1;
    if (Number.isNaN(wanted)) return this.flowing && this.length > 0 ? this.buffer[0].length : this.length;
    if (wanted <= this.length) return wanted;
    return this.ended ? this.length : 0;
  }

  /** Calls `_read` if it may be called; says whether it was. */
  #askSource() {
    if (this.reading || this.ended || this.destroyed || this.errored || !this.constructed) return false;
    this.reading = this.sync = true;
    if (this.length === 0) this.needReadable = true;
    try {
      this.#stream._read(this.highWaterMark);
    } catch (error) {
      failStream(this.#stream, error);
    }
    this.sync = false;
    return true;
  }

  /**
   * Removes `size` from the front of the buffer, as one chunk.
   * @param {number} size
   */
  #take(size) {
    const parts = [];
    for (let missing = size; missing > 0; missing -= this.sizeOf(parts.at(-1))) {
      const [first] = this.buffer;
      const isSplit = this.sizeOf(first) > missing;
      parts.push(isSplit ? first.slice(0, missing) : this.buffer.shift());
      if (isSplit) this.buffer[0] = first.slice(missing);
    }
    this.length -= size;
    this.showLevel();
    this.awaitDrainWriters.clear();
    if (parts.length === 1) return parts[0];
    return this.decoder ? parts.join('') : Buffer.concat(parts);
  }

  #announce() {
    if (!this.destroyed && !this.errored && (this.length > 0 || this.ended)) {
      this.#stream.emit('readable');
      this.emittedReadable = false;
    }
    this.needReadable ||= !this.flowing && !this.ended && this.length <= this.highWaterMark;
    this.#flow();
  }

  #flow() {
    while (this.flowing) if (this.#stream.read() === null) return;
  }

  #endSoon() {
    if (this.endEmitted) return;
    const stream = this.#stream;
    const endWritableSide = () => stream.writable && !stream.writableEnded && !stream.destroyed && stream.end();
    const emitEnd = () => {
      // An `unshift` may have put data back meanwhile.
      if (this.errored || this.closeEmitted || this.endEmitted || this.length > 0) return;
      this.endEmitted = true;
      stream.emit('end');
      const other = stream._writableState;
      const isOtherDone = !other || (other.autoDestroy && (other.finished || other.writable === false));
      if (stream.writable && stream.allowHalfOpen === false) nextTick(endWritableSide);
      else if (this.autoDestroy && isOtherDone) stream.destroy();
    };
    nextTick(emitEnd);
  }
}

module.exports = { ReadableState };
