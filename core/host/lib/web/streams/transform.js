// https://streams.spec.whatwg.org/#ts

const { then } = require('internal/promises');
const { fail, validateObject } = require('internal/validators');
const { defineInterface, inspectBy } = require('web/interface');
const { Outcome, promising, stateError } = require('web/streams/outcome');
const { ChunkQueue } = require('web/streams/queue');
const { ReadableStream } = require('web/streams/readable').interfaces;
const { Sink } = require('web/streams/sink');
const { Source } = require('web/streams/source');
const { WritableStream } = require('web/streams/writable').interfaces;

/** A sink whose chunks go through a transformer into a source. */
class Junction {
  /** Whether a write must wait for the source to be read. */
  isBlocked = true;
  controller = new TransformStreamDefaultController(this);
  #changed = new Outcome();
  /** The end that was asked for first: a close, an abort or a cancel. @type {any} */
  #ending;
  #transform;

  /** @param {any} transformer @param {any} inputs @param {any} outputs The two ChunkQueues. */
  constructor(transformer, inputs, outputs) {
    const [transform, flush, cancel] = ['transform', 'flush', 'cancel'].map((name) =>
      promising(transformer, 'transformer', name),
    );
    this.#transform = transformer.transform ? transform : async (/** @type {unknown} */ chunk) => this.enqueue(chunk);
    const started = new Outcome();
    const start = () => started.promise;
    const failSource = (/** @type {unknown} */ error) => this.source.fail(error);
    const failSink = (/** @type {unknown} */ error) => this.#failSink(error);

    /** @type {any} */
    this.sink = new Sink(inputs, {
      start,
      write: (/** @type {unknown} */ chunk) => this.#write(chunk),
      close: () =>
        this.#end(
          () => flush(this.controller),
          this.source,
          () => this.source.close(),
          failSource,
        ),
      abort: async (/** @type {unknown} */ reason) =>
        this.#end(
          () => cancel(reason),
          this.source,
          () => failSource(reason),
          failSource,
        ),
    }).start();
    /** @type {any} */
    this.source = new Source(outputs, {
      start,
      pull: () => this.#setBlocked(false),
      cancel: (/** @type {unknown} */ reason) =>
        this.#end(
          () => cancel(reason),
          this.sink,
          () => failSink(reason),
          failSink,
        ),
    }).start();
    started.resolve(transformer.start?.(this.controller));
  }

  /** @param {unknown} chunk */
  enqueue(chunk) {
    if (!this.source.isOpen) throw stateError('Unable to enqueue');
    try {
      this.source.enqueue(chunk);
    } catch (error) {
      this.#failSink(error);
      throw error;
    }
    if (!this.isBlocked && !this.source.wantsChunk) this.#setBlocked(true);
  }

  /** @param {unknown} error */
  fail(error) {
    this.source.fail(error);
    this.#failSink(error);
  }

  terminate() {
    this.source.close();
    this.#failSink(stateError('TransformStream has been terminated'));
  }

  /** @param {unknown} error */
  #failSink(error) {
    this.sink.fail(error);
    if (this.isBlocked) this.#setBlocked(false);
  }

  /** Gives a promise of the next change. @param {boolean} isBlocked */
  #setBlocked(isBlocked) {
    this.isBlocked = isBlocked;
    this.#changed.resolve();
    return (this.#changed = new Outcome()).promise;
  }

  /** @param {unknown} chunk */
  #write(chunk) {
    const perform = async () => {
      try {
        await this.#transform(chunk, this.controller);
      } catch (error) {
        this.fail(error);
        throw error;
      }
    };
    if (!this.isBlocked) return perform();
    return then(this.#changed.promise, () => {
      if (this.sink.state === 'erroring') throw this.sink.error;
      return perform();
    });
  }

  /**
   * Tells the transformer, and then the other side.
   * @param {() => Promise<unknown>} tell @param {any} other @param {() => void} pass @param {(error: unknown) => void} passError
   */
  #end(tell, other, pass, passError) {
    if (this.#ending) return this.#ending.promise;
    const ending = (this.#ending = new Outcome());
    const onTold = () => {
      if (other.state === 'errored') return void ending.reject(other.error);
      pass();
      return void ending.resolve();
    };
    then(tell(), onTold, (error) => {
      passError(error);
      ending.reject(error);
    });
    return ending.promise;
  }
}

class TransformStreamDefaultController {
  #junction;

  /** @param {Junction} junction */
  constructor(junction) {
    if (!(junction instanceof Junction)) fail('ERR_ILLEGAL_CONSTRUCTOR');
    this.#junction = junction;
  }

  /** @returns {number | null} */
  get desiredSize() {
    return this.#junction.source.desiredSize;
  }

  /** @param {unknown} [chunk] */
  enqueue(chunk) {
    this.#junction.enqueue(chunk);
  }

  /** @param {unknown} [error] */
  error(error) {
    this.#junction.fail(error);
  }

  terminate() {
    this.#junction.terminate();
  }
}

class TransformStream {
  #junction;
  #readable;
  #writable;

  static {
    inspectBy(this, (/** @type {TransformStream} */ stream) => ({
      readable: stream.readable,
      writable: stream.writable,
      backpressure: stream.#junction.isBlocked,
    }));
  }

  /** @param {object} [transformer] @param {object} [writableStrategy] @param {object} [readableStrategy] */
  constructor(transformer = {}, writableStrategy = undefined, readableStrategy = undefined) {
    validateObject(transformer, 'transformer');
    const inputs = new ChunkQueue('TransformStream (writable)', writableStrategy, 1);
    this.#junction = new Junction(
      transformer,
      inputs,
      new ChunkQueue('TransformStream (readable)', readableStrategy, 0),
    );
    this.#readable = new ReadableStream(this.#junction.source);
    this.#writable = new WritableStream(this.#junction.sink);
  }

  get readable() {
    return this.#readable;
  }

  get writable() {
    return this.#writable;
  }
}

const interfaces = { TransformStream, TransformStreamDefaultController };
for (const Interface of Object.values(interfaces)) defineInterface(Interface);

module.exports = { interfaces };
