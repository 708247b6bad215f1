// https://streams.spec.whatwg.org/#rs

const { fail, validateAbortSignal, validateObject } = require('internal/validators');
const { defineInterface, inspectBy } = require('web/interface');
const { Outcome, markHandled, promising, rejectState, stateError } = require('web/streams/outcome');
const { ChunkQueue } = require('web/streams/queue');
const { Source } = require('web/streams/source');

const DETACHED = 'The reader is not attached to a stream';

/** The Source of a ReadableStream, and undefined for anything else. @type {(value: unknown) => any} */
let sourceOf;

class ReadableStreamDefaultController {
  #source;

  /** @param {any} source */
  constructor(source) {
    if (!(source instanceof Source)) fail('ERR_ILLEGAL_CONSTRUCTOR');
    this.#source = source;
  }

  get desiredSize() {
    return this.#source.desiredSize;
  }

  close() {
    if (!this.#source.isOpen) throw stateError('Controller is already closed');
    this.#source.close();
  }

  /** A byte stream takes over the chunk's memory. @param {any} [chunk] */
  enqueue(chunk) {
    if (!this.#source.isOpen) throw stateError('Controller is already closed');
    if (!this.#source.isBytes) return this.#source.enqueue(chunk);
    require('internal/validators').validateBuffer(chunk);
    const { buffer, byteOffset, byteLength } = chunk;
    return this.#source.enqueue(new Uint8Array(buffer.transfer(), byteOffset, byteLength));
  }

  /** @param {unknown} [error] */
  error(error) {
    this.#source.fail(error);
  }
}

class ReadableStreamDefaultReader {
  #source;
  #lock;

  /** @param {ReadableStream} stream */
  constructor(stream) {
    this.#source = sourceOf(stream) ?? fail('ERR_INVALID_ARG_TYPE', 'stream', 'ReadableStream', stream);
    this.#lock = this.#source.acquire();
  }

  get closed() {
    return this.#lock.closed.promise;
  }

  read() {
    if (!this.#source) return rejectState(DETACHED);
    const outcome = new Outcome();
    this.#source.read({
      chunk: (/** @type {unknown} */ value) => outcome.resolve({ value, done: false }),
      end: () => outcome.resolve({ value: undefined, done: true }),
      fail: (/** @type {unknown} */ error) => outcome.reject(error),
    });
    return outcome.promise;
  }

  releaseLock() {
    this.#source?.release();
    this.#source = undefined;
  }

  /** @param {unknown} [reason] */
  cancel(reason) {
    return this.#source?.cancel(reason) ?? rejectState(DETACHED);
  }
}

/** @param {ReadableStream} stream @param {unknown} destination @param {any} options */
function startPipe(stream, destination, options) {
  const sink = require('web/streams/writable').sinkOf(destination);
  if (!sink) fail('ERR_INVALID_ARG_TYPE', 'transform.writable', 'WritableStream', destination);
  validateAbortSignal(options?.signal, 'options.signal');
  if (stream.locked) throw stateError('The ReadableStream is locked');
  if (sink.lock) throw stateError('The WritableStream is locked');
  return require('web/streams/pipe').pipe(sourceOf(stream), sink, options ?? {});
}

class ReadableStream {
  /** @type {any} */
  #source;

  static {
    sourceOf = (/** @type {any} */ value) => (Object(value) === value && #source in value ? value.#source : undefined);
  }

  /** @param {any} [underlying] Or, from a library, a Source. @param {object} [strategy] */
  constructor(underlying = {}, strategy = undefined) {
    if (underlying instanceof Source) {
      this.#source = underlying;
      return;
    }
    validateObject(underlying, 'source');
    const isBytes = underlying.type === 'bytes';
    if (!isBytes && underlying.type !== undefined) fail('ERR_INVALID_ARG_VALUE', 'source.type', underlying.type);
    if (isBytes && underlying.autoAllocateChunkSize) binding('host').refuse('autoAllocateChunkSize', 'enqueue');
    const counting = isBytes ? { ...strategy, size: (/** @type {Uint8Array} */ chunk) => chunk.byteLength } : strategy;
    const pull = promising(underlying, 'source', 'pull');
    this.#source = new Source(new ChunkQueue('ReadableStream', counting, isBytes ? 0 : 1), {
      start: () => underlying.start?.(controller),
      pull: () => pull(controller),
      cancel: promising(underlying, 'source', 'cancel'),
    });
    this.#source.isBytes = isBytes;
    const controller = new ReadableStreamDefaultController(this.#source);
    this.#source.start();
  }

  /** @param {unknown} iterable */
  static from(iterable) {
    return new ReadableStream(require('web/streams/iteration').sourceFrom(iterable));
  }

  get locked() {
    return this.#source.lock !== undefined;
  }

  /** @param {unknown} [reason] */
  cancel(reason) {
    return this.locked ? rejectState('ReadableStream is locked') : this.#source.cancel(reason);
  }

  /** @param {{ mode?: string }} [options] */
  getReader(options) {
    if (options?.mode === 'byob') binding('host').refuse('ReadableStreamBYOBReader', 'getReader()');
    if (options?.mode !== undefined) fail('ERR_INVALID_ARG_VALUE', 'options.mode', options.mode);
    return new ReadableStreamDefaultReader(this);
  }

  /** @param {any} transform @param {object} [options] */
  pipeThrough(transform, options) {
    const { readable, writable } = transform ?? {};
    if (!sourceOf(readable)) fail('ERR_INVALID_ARG_TYPE', 'transform.readable', 'ReadableStream', readable);
    markHandled(startPipe(this, writable, options));
    return readable;
  }

  /** @param {unknown} destination @param {object} [options] */
  pipeTo(destination, options) {
    try {
      return startPipe(this, destination, options);
    } catch (error) {
      return Promise.reject(error);
    }
  }

  /** @returns {ReadableStream[]} */
  tee() {
    const branches = require('web/streams/tee').tee(this.#source);
    return branches.map((/** @type {unknown} */ branch) => new ReadableStream(branch));
  }

  /** @param {{ preventCancel?: boolean }} [options] */
  values(options) {
    return require('web/streams/iteration').iterate(this.#source, Boolean(options?.preventCancel));
  }
}

const interfaces = { ReadableStream, ReadableStreamDefaultController, ReadableStreamDefaultReader };
for (const Interface of Object.values(interfaces)) defineInterface(Interface);
Object.defineProperty(ReadableStream.prototype, Symbol.asyncIterator, {
  value: ReadableStream.prototype.values,
  writable: true,
  configurable: true,
});
inspectBy(ReadableStream, (stream) => {
  const { state, isBytes } = sourceOf(stream);
  return { locked: stream.locked, state, supportsBYOB: isBytes };
});

module.exports = { interfaces, sourceOf };
