// The writable side of a stream: one write at a time, a queue behind it, `drain` and `finish`.

const { nextTick } = binding('process');
const rules = binding('profile').streams;
const { codedError } = require('internal/errors');
const { failStream, recordError } = require('internal/streams/lifecycle');
const { Side } = require('internal/streams/side');

/** What the callbacks of `write` and `end` get. */
const SUCCESS = rules.succeedsWithNull ? [null] : [];

/** @typedef {(error?: unknown) => void} Callback */
/** @typedef {{ chunk: any, encoding: string, callback: Callback }} Write */

/** The callback of a write that was given none. */
function nop() {}

class WritableState extends Side {
  /**
   * Writes that wait their turn.
   * @type {Write[]}
   */
  buffered = [];
  corked = 0;
  /** Callbacks and steps that must run before `finish`. */
  pendingcb = 0;
  /**
   * False if this side is turned off.
   * @type {boolean | undefined}
   */
  writable;
  writing = false;
  needDrain = false;
  /** Set as `end` begins, and `ended` as it returns. */
  ending = false;
  ended = false;
  finalCalled = false;
  prefinished = false;
  finished = false;

  #stream;
  /**
   * The write in progress.
   * @type {{ size: number, callback: Callback } | undefined}
   */
  #current;
  #isFlushing = false;
  /** Whether a tick for synchronous writes is queued. */
  #isReportDue = false;
  /**
   * Synchronous writes with one callback share that tick.
   * @type {{ callback: Callback, count: number } | undefined}
   */
  #batch;
  /**
   * The callbacks given to `end`.
   * @type {Callback[]}
   */
  #endCallbacks = [];

  /**
   * @param {any} options
   * @param {any} stream
   * @param {boolean} isDuplex
   */
  constructor(options, stream, isDuplex) {
    super(stream, options, 'writable', isDuplex);
    this.#stream = stream;
    this.decodeStrings = options?.decodeStrings !== false;
    /**
     * The callback that `_write` is given.
     * @type {Callback}
     */
    this.onwrite = (error) => this.#onWritten(error);
  }

  get bufferedRequestCount() {
    return this.buffered.length;
  }

  getBuffer() {
    return this.buffered.slice();
  }

  onConstructed() {
    this.flush();
    this.#finishIfDone(false);
  }

  reopen() {
    this.finalCalled = this.prefinished = false;
    this.ending = this.ended = this.finished = this.writable === false;
  }

  /**
   * Starts or queues a write, and says whether there is room for more.
   * @param {Write} write
   */
  accept(write) {
    const size = this.sizeOf(write.chunk);
    this.pendingcb++;
    this.length += size;
    const hadRoom = this.length < this.highWaterMark;
    if (rules.judgesRoomFirst) this.needDrain ||= !hadRoom;
    if (this.writing || this.errored || this.corked || !this.constructed) this.buffered.push(write);
    else this.#start(write);
    this.showLevel(!this.hasRoom && this.length - size < this.highWaterMark);
    if (!rules.judgesRoomFirst) this.needDrain ||= !this.hasRoom;
    return (rules.judgesRoomFirst ? hadRoom : this.hasRoom) && !this.destroyed && !this.errored;
  }

  /** Starts what is queued, for as long as the writes complete at once. */
  flush() {
    if (this.writing || this.destroyed || this.corked || !this.constructed || this.#isFlushing) return;
    this.#isFlushing = true;
    if (this.buffered.length > 1 && this.#stream._writev) this.#startTogether(this.buffered.splice(0));
    while (this.buffered.length > 0 && !this.writing) this.#start(this.buffered.shift());
    this.#isFlushing = false;
  }

  /** The first call of `end`. */
  beginEnding() {
    this.ending = true;
    this.#finishIfDone(true);
    this.ended = true;
  }

  /** @param {Callback} callback */
  whenFinished(callback) {
    if (this.finished || (this.errored && !rules.endCallbackIgnoresFailure)) nextTick(callback, this.errored);
    else this.#endCallbacks.push(callback);
  }

  /** The stream is being destroyed: those who wait hear of it on the next tick. */
  abandonWaiters() {
    if (rules.duplexKeepsWaiters && this.#stream._readableState) return;
    const failQueuedWrites = () => this.#failWaiters();
    if (this.buffered.length + this.#endCallbacks.length > 0) nextTick(failQueuedWrites);
  }

  /**
   * @param {number} size
   * @param {Callback} callback
   * @param {() => void} write
   */
  #perform(size, callback, write) {
    this.#current = { size, callback };
    this.writing = this.sync = true;
    if (this.destroyed) this.onwrite(codedError('ERR_STREAM_DESTROYED', 'write'));
    else write();
    this.sync = false;
  }

  /** @param {Write} write */
  #start({ chunk, encoding, callback }) {
    this.#perform(this.sizeOf(chunk), callback, () => this.#stream._write(chunk, encoding, this.onwrite));
  }

  /** @param {Write[]} writes */
  #startTogether(writes) {
    this.pendingcb -= writes.length - 1;
    /** @type {Callback} */
    const callAll = (error) => writes.forEach(({ callback }) => callback(error));
    const callback = writes.every((write) => write.callback === nop) ? nop : callAll;
    const allBuffers = writes.every(({ encoding }) => encoding === 'buffer');
    this.#perform(this.length, callback, () =>
      this.#stream._writev(Object.assign(writes, { allBuffers }), this.onwrite),
    );
  }

  /** @param {unknown} error */
  #onWritten(error) {
    if (!this.#current) return failStream(this.#stream, codedError('ERR_MULTIPLE_CALLBACK'));
    const { size, callback } = this.#current;
    const { sync } = this;
    this.#current = undefined;
    this.writing = false;
    this.length -= size;
    this.showLevel();
    if (error) {
      recordError(this.#stream, error);
      const reportWriteError = () => {
        this.pendingcb--;
        callback(error);
        this.#failWaiters();
        failStream(this.#stream, error);
      };
      return sync ? nextTick(reportWriteError) : reportWriteError();
    }
    this.flush();
    return sync ? this.#reportSoon(callback) : this.#report(callback, 1);
  }

  /**
   * A callback never runs inside its own `write`.
   * @param {Callback} callback
   */
  #reportSoon(callback) {
    if (callback === this.#batch?.callback) {
      this.#batch.count++;
      return;
    }
    // Node spends a tick on every object, but on bytes only when there is something to tell.
    const hasNews = this.objectMode || (this.needDrain && this.length === 0);
    const isBatched = callback !== nop || rules.reportsEveryWrite;
    if (!isBatched && (this.#isReportDue || !hasNews)) {
      this.pendingcb--;
      this.#finishIfDone(true);
      return;
    }
    const batch = { callback, count: 1 };
    if (isBatched) this.#batch = batch;
    this.#isReportDue = true;
    const afterWrite = () => {
      if (isBatched) this.#batch = undefined;
      this.#report(callback, batch.count);
    };
    nextTick(afterWrite);
  }

  /** @param {Callback} callback @param {number} count */
  #report(callback, count) {
    this.#isReportDue = false;
    if (this.needDrain && this.length === 0 && !this.ending && !this.destroyed) {
      this.needDrain = false;
      this.#stream.emit('drain');
    }
    for (let call = 0; call < count; call++) {
      this.pendingcb--;
      callback(...SUCCESS);
    }
    if (this.destroyed) this.#failWaiters();
    this.#finishIfDone(!rules.reportsEveryWrite);
  }

  #failWaiters() {
    if (this.writing) return;
    for (const { chunk, callback } of this.buffered.splice(0)) {
      this.length -= this.sizeOf(chunk);
      callback(this.errored ?? codedError('ERR_STREAM_DESTROYED', 'write'));
    }
    this.showLevel();
    if (this.#endCallbacks.length > 0)
      this.#callEndCallbacks(this.errored ?? codedError('ERR_STREAM_DESTROYED', 'end'));
  }

  /** @param {unknown[]} outcome */
  #callEndCallbacks(...outcome) {
    for (const callback of this.#endCallbacks.splice(0)) callback(...outcome);
  }

  get #mayFinish() {
    const isHealthy = !this.destroyed && !this.errored && !this.errorEmitted && !this.closeEmitted;
    const isIdle = !this.writing && this.length === 0 && this.buffered.length === 0;
    return this.ending && !this.finished && this.constructed && isHealthy && isIdle;
  }

  /** @param {boolean} byTick */
  #finishIfDone(byTick) {
    if (!this.#mayFinish) return;
    if (!this.prefinished && !this.finalCalled) this.#runFinal();
    if (this.pendingcb > 0) return;
    this.pendingcb++;
    const emitFinish = () => (this.#mayFinish ? this.#finish() : this.pendingcb--);
    if (byTick) nextTick(emitFinish);
    else emitFinish();
  }

  #runFinal() {
    this.finalCalled = true;
    if (typeof this.#stream._final !== 'function') {
      this.#prefinish();
      return;
    }
    this.sync = true;
    this.pendingcb++;
    try {
      this.#stream._final((/** @type {unknown} */ error) => this.#onFinal(error));
    } catch (error) {
      this.#onFinal(error);
    }
    this.sync = false;
  }

  /** @param {unknown} error */
  #onFinal(error) {
    if (this.prefinished) {
      failStream(this.#stream, error ?? codedError('ERR_MULTIPLE_CALLBACK'));
      return;
    }
    this.pendingcb--;
    if (error) {
      this.#callEndCallbacks(error);
      failStream(this.#stream, error, this.sync);
    } else if (this.#mayFinish) {
      this.#prefinish();
      this.pendingcb++;
      const emitFinish = () => this.#finish();
      nextTick(emitFinish);
    }
  }

  #prefinish() {
    this.prefinished = true;
    this.#stream.emit('prefinish');
  }

  #finish() {
    this.pendingcb--;
    this.finished = true;
    this.#callEndCallbacks(...SUCCESS);
    this.#stream.emit('finish');
    const other = this.#stream._readableState;
    const isOtherDone = !other || (other.autoDestroy && (other.endEmitted || other.readable === false));
    if (this.autoDestroy && isOtherDone) this.#stream.destroy();
  }
}

module.exports = { WritableState, nop };
