// What is behind a ReadableStream, its controller and its reader. https://streams.spec.whatwg.org/#rs-all-abstract-ops

const { then } = require('internal/promises');
const { Outcome, ignore, stateError } = require('web/streams/outcome');

/**
 * @typedef {{ chunk(chunk: unknown): void, end(): void, fail(error: unknown): void }} ReadRequest
 * @typedef {{ start(): unknown, pull(): Promise<unknown>, cancel(reason: unknown): Promise<unknown> }} Producer
 * @typedef {{ closed: any }} Lock `closed` is an Outcome.
 */

class Source {
  /** @type {'readable' | 'closed' | 'errored'} */
  state = 'readable';
  /** @type {unknown} */
  error;
  isDisturbed = false;
  isBytes = false;
  /** @type {Lock | undefined} */
  lock;
  /** Settles when it closes or fails, whoever reads it. */
  ended = new Outcome();

  #queue;
  #producer;
  /** @type {ReadRequest[]} */
  #requests = [];
  #hasStarted = false;
  #isClosing = false;
  #isPulling = false;
  #pullsAgain = false;

  /** @param {any} queue A ChunkQueue. @param {Producer} producer */
  constructor(queue, producer) {
    this.#queue = queue;
    this.#producer = producer;
  }

  start() {
    const onStarted = () => {
      this.#hasStarted = true;
      this.#pullIfNeeded();
    };
    then(new Outcome().resolve(this.#producer.start()).promise, onStarted, (error) => this.fail(error));
    return this;
  }

  get isOpen() {
    return this.state === 'readable' && !this.#isClosing;
  }

  get wantsChunk() {
    return this.isOpen && this.#hasStarted && (this.#requests.length > 0 || this.#queue.room > 0);
  }

  get desiredSize() {
    if (this.state === 'readable') return this.#queue.room;
    return this.state === 'closed' ? 0 : null;
  }

  /** @param {unknown} chunk */
  enqueue(chunk) {
    if (!this.isOpen) return;
    if (this.#requests.length > 0) {
      this.#requests.shift().chunk(chunk);
    } else {
      try {
        this.#queue.add(chunk, this.#queue.sizeOf(chunk));
      } catch (error) {
        this.fail(error);
        throw error;
      }
    }
    this.#pullIfNeeded();
  }

  /** Ends it once its queue has been read. */
  close() {
    if (!this.isOpen) return;
    this.#isClosing = true;
    if (this.#queue.isEmpty) this.#end();
  }

  /** @param {unknown} error */
  fail(error) {
    if (this.state !== 'readable') return;
    this.state = 'errored';
    this.error = error;
    this.#queue.discard();
    this.ended.failedWith(error);
    this.lock?.closed.failedWith(error);
    for (const request of this.#requests.splice(0)) request.fail(error);
  }

  /** @param {unknown} reason @returns {Promise<void>} */
  cancel(reason) {
    this.isDisturbed = true;
    if (this.state !== 'readable') return this.state === 'closed' ? Promise.resolve() : Promise.reject(this.error);
    this.#end();
    return then(this.#producer.cancel(reason), ignore);
  }

  /** @returns {Lock} */
  acquire() {
    if (this.lock) throw stateError('ReadableStream is locked');
    this.lock = { closed: new Outcome() };
    if (this.state === 'closed') this.lock.closed.resolve();
    if (this.state === 'errored') this.lock.closed.failedWith(this.error);
    return this.lock;
  }

  release() {
    this.lock.closed = this.lock.closed.failedWith(stateError('Reader released'));
    this.lock = undefined;
    for (const request of this.#requests.splice(0)) request.fail(stateError('Releasing reader'));
  }

  /** @param {ReadRequest} request */
  read(request) {
    this.isDisturbed = true;
    if (this.state === 'closed') return request.end();
    if (this.state === 'errored') return request.fail(this.error);
    if (this.#queue.isEmpty) {
      this.#requests.push(request);
      return this.#pullIfNeeded();
    }
    const chunk = this.#queue.take();
    if (this.#isClosing && this.#queue.isEmpty) this.#end();
    else this.#pullIfNeeded();
    return request.chunk(chunk);
  }

  #end() {
    this.state = 'closed';
    this.#queue.discard();
    this.ended.resolve();
    this.lock?.closed.resolve();
    for (const request of this.#requests.splice(0)) request.end();
  }

  #pullIfNeeded() {
    if (!this.wantsChunk) return;
    this.#pullsAgain = this.#isPulling;
    if (this.#isPulling) return;
    this.#isPulling = true;
    const onPulled = () => {
      const goesOn = this.#pullsAgain;
      this.#isPulling = this.#pullsAgain = false;
      if (goesOn) this.#pullIfNeeded();
    };
    then(this.#producer.pull(), onPulled, (error) => this.fail(error));
  }
}

module.exports = { Source };
