// https://streams.spec.whatwg.org/#ws

const { fail, validateObject } = require('internal/validators');
const { defineInterface, inspectBy } = require('web/interface');
const { promising, rejectState, stateError } = require('web/streams/outcome');
const { ChunkQueue } = require('web/streams/queue');
const { Sink } = require('web/streams/sink');

const UNBOUND = 'Writer is not bound to a WritableStream';

/** The Sink of a WritableStream, and undefined for anything else. @type {(value: unknown) => any} */
let sinkOf;

class WritableStreamDefaultController {
  #sink;

  /** @param {any} sink */
  constructor(sink) {
    if (!(sink instanceof Sink)) fail('ERR_ILLEGAL_CONSTRUCTOR');
    this.#sink = sink;
  }

  get signal() {
    return this.#sink.aborter.signal;
  }

  /** @param {unknown} [error] */
  error(error) {
    this.#sink.fail(error);
  }
}

class WritableStreamDefaultWriter {
  #sink;
  #lock;

  /** @param {WritableStream} stream */
  constructor(stream) {
    this.#sink = sinkOf(stream) ?? fail('ERR_INVALID_ARG_TYPE', 'stream', 'WritableStream', stream);
    this.#lock = this.#sink.acquire();
  }

  get closed() {
    return this.#lock.closed.promise;
  }

  get ready() {
    return this.#lock.ready.promise;
  }

  get desiredSize() {
    if (!this.#sink) throw stateError(UNBOUND);
    return this.#sink.desiredSize;
  }

  /** @param {unknown} [reason] */
  abort(reason) {
    return this.#sink?.abort(reason) ?? rejectState(UNBOUND);
  }

  close() {
    if (this.#sink?.isClosing) return rejectState('Failure to close WritableStream');
    return this.#sink?.close() ?? rejectState(UNBOUND);
  }

  releaseLock() {
    this.#sink?.release();
    this.#sink = undefined;
  }

  /** @param {unknown} [chunk] */
  write(chunk) {
    return this.#sink?.write(chunk) ?? rejectState(UNBOUND);
  }
}

class WritableStream {
  /** @type {any} */
  #sink;

  static {
    sinkOf = (/** @type {any} */ value) => (Object(value) === value && #sink in value ? value.#sink : undefined);
  }

  /** @param {any} [underlying] Or, from a library, a Sink. @param {object} [strategy] */
  constructor(underlying = {}, strategy = undefined) {
    if (underlying instanceof Sink) {
      this.#sink = underlying;
      return;
    }
    validateObject(underlying, 'sink');
    const [write, close, abort] = ['write', 'close', 'abort'].map((name) => promising(underlying, 'sink', name));
    this.#sink = new Sink(new ChunkQueue('WritableStream', strategy, 1), {
      start: () => underlying.start?.(controller),
      write: (/** @type {unknown} */ chunk) => write(chunk, controller),
      close,
      abort,
    });
    const controller = new WritableStreamDefaultController(this.#sink);
    this.#sink.start();
  }

  get locked() {
    return this.#sink.lock !== undefined;
  }

  /** @param {unknown} [reason] */
  abort(reason) {
    return this.locked ? rejectState('WritableStream is locked') : this.#sink.abort(reason);
  }

  close() {
    if (this.locked) return rejectState('WritableStream is locked');
    return this.#sink.isClosing ? rejectState('Failure closing WritableStream') : this.#sink.close();
  }

  getWriter() {
    return new WritableStreamDefaultWriter(this);
  }
}

const interfaces = { WritableStream, WritableStreamDefaultController, WritableStreamDefaultWriter };
for (const Interface of Object.values(interfaces)) defineInterface(Interface);
inspectBy(WritableStream, (stream) => ({ locked: stream.locked, state: sinkOf(stream).state }));

module.exports = { interfaces, sinkOf };
