// What is behind a WritableStream, its controller and its writer. https://streams.spec.whatwg.org/#ws-all-abstract-ops

const { then } = require('internal/promises');
const { Outcome, rejectState, stateError } = require('web/streams/outcome');

/**
 * @typedef {object} Consumer
 * @property {() => unknown} start
 * @property {(chunk: unknown) => Promise<unknown>} write
 * @property {() => Promise<unknown>} close
 * @property {(reason: unknown) => Promise<unknown>} abort
 *
 * @typedef {{ ready: any, closed: any }} Lock Both are Outcomes.
 */

class Sink {
  /** @type {'writable' | 'erroring' | 'errored' | 'closed'} */
  state = 'writable';
  /** @type {unknown} */
  error;
  /** @type {Lock | undefined} */
  lock;
  /** Settles when it closes or fails, whoever writes to it. */
  ended = new Outcome();
  aborter = new (require('web/abort').AbortController)();

  #queue;
  #consumer;
  /** An Outcome for each queued chunk. @type {any[]} */
  #writes = [];
  /** The Outcome of `close`, until it is known. @type {any} */
  #closing;
  /** @type {{ outcome: any, reason: unknown, cameLate: boolean } | undefined} */
  #aborting;
  /** Whether the consumer is starting, writing or closing. */
  #isBusy = true;
  #isFull;

  /** @param {any} queue A ChunkQueue. @param {Consumer} consumer */
  constructor(queue, consumer) {
    this.#queue = queue;
    this.#consumer = consumer;
    this.#isFull = queue.room <= 0;
  }

  start() {
    this.#waitFor(new Outcome().resolve(this.#consumer.start()).promise, () => this.#advance());
    return this;
  }

  get isClosing() {
    return this.#closing !== undefined;
  }

  get desiredSize() {
    if (this.state === 'writable') return this.#queue.room;
    return this.state === 'closed' ? 0 : null;
  }

  /** @returns {Lock} */
  acquire() {
    if (this.lock) throw stateError('WritableStream is locked');
    const { ready, closed } = (this.lock = { ready: new Outcome(), closed: new Outcome() });
    if (this.state === 'erroring' || this.state === 'errored') ready.failedWith(this.error);
    else if (this.state === 'closed' || this.isClosing || !this.#isFull) ready.resolve();
    if (this.state === 'errored') closed.failedWith(this.error);
    if (this.state === 'closed') closed.resolve();
    return this.lock;
  }

  release() {
    const error = stateError('Writer has been released');
    this.lock.ready = this.lock.ready.failedWith(error);
    this.lock.closed = this.lock.closed.failedWith(error);
    this.lock = undefined;
  }

  /** @param {unknown} chunk @returns {Promise<void>} */
  write(chunk) {
    let size = 1;
    this.#guard(() => (size = this.#queue.sizeOf(chunk)));
    if (this.state !== 'errored' && (this.isClosing || this.state === 'closed')) {
      return rejectState('WritableStream is closed');
    }
    if (this.state !== 'writable') return Promise.reject(this.error);
    const outcome = new Outcome();
    this.#writes.push(outcome);
    this.#guard(() => this.#queue.add(chunk, size));
    this.#updateFullness();
    this.#advance();
    return outcome.promise;
  }

  /** @returns {Promise<void>} */
  close() {
    if (this.state === 'closed' || this.state === 'errored') return rejectState('WritableStream is closed');
    const { promise } = (this.#closing = new Outcome());
    if (this.state === 'writable') this.lock?.ready.resolve();
    this.#advance();
    return promise;
  }

  /** @param {unknown} reason @returns {Promise<void>} */
  abort(reason) {
    if (this.state === 'closed' || this.state === 'errored') return Promise.resolve();
    this.aborter.abort(reason);
    const { outcome } = (this.#aborting ??= { outcome: new Outcome(), reason, cameLate: this.state === 'erroring' });
    this.fail(reason);
    return outcome.promise;
  }

  /** It is `erroring` until the consumer has finished what it is doing. @param {unknown} error */
  fail(error) {
    if (this.state !== 'writable') return;
    this.state = 'erroring';
    this.error = error;
    if (this.lock) this.lock.ready = this.lock.ready.failedWith(error);
    this.#advance();
  }

  /** @param {() => unknown} action */
  #guard(action) {
    try {
      action();
    } catch (error) {
      this.fail(error);
    }
  }

  #updateFullness() {
    const isFull = this.#queue.room <= 0;
    if (this.state !== 'writable' || this.isClosing || isFull === this.#isFull) return;
    this.#isFull = isFull;
    if (!isFull) this.lock?.ready.resolve();
    else if (this.lock) this.lock.ready = new Outcome();
  }

  /** @param {Promise<unknown>} work @param {() => void} onDone @param {(error: unknown) => void} [onFailed] */
  #waitFor(work, onDone, onFailed) {
    const succeed = () => {
      this.#isBusy = false;
      onDone();
    };
    then(work, succeed, (error) => {
      this.#isBusy = false;
      onFailed?.(error);
      if (this.state === 'writable') this.fail(error);
      else this.#advance();
    });
  }

  #advance() {
    if (this.#isBusy) return;
    if (this.state === 'erroring') this.#finishFailing();
    else if (!this.#queue.isEmpty) this.#writeFirst();
    else if (this.state === 'writable' && this.isClosing) this.#finishClosing();
  }

  #writeFirst() {
    this.#isBusy = true;
    const outcome = this.#writes.shift();
    const onWritten = () => {
      outcome.resolve();
      this.#queue.take();
      this.#updateFullness();
      this.#advance();
    };
    this.#waitFor(this.#consumer.write(this.#queue.first), onWritten, (error) => outcome.reject(error));
  }

  #finishClosing() {
    this.#isBusy = true;
    /** @param {(outcome: any) => void} settle */
    const answer = (settle) => {
      for (const outcome of [this.#closing, this.#aborting?.outcome]) if (outcome) settle(outcome);
      this.#closing = this.#aborting = undefined;
    };
    const onClosed = () => {
      answer((outcome) => outcome.resolve());
      this.state = 'closed';
      this.#queue.discard();
      this.lock?.closed.resolve();
      this.ended.resolve();
    };
    this.#waitFor(this.#consumer.close(), onClosed, (error) => answer((outcome) => outcome.reject(error)));
  }

  #finishFailing() {
    this.state = 'errored';
    this.#queue.discard();
    for (const outcome of this.#writes.splice(0)) outcome.reject(this.error);
    const aborting = this.#aborting;
    const announce = () => {
      this.#closing?.reject(this.error);
      this.#closing = undefined;
      this.ended.failedWith(this.error);
      if (this.lock?.closed.isPending) this.lock.closed.failedWith(this.error);
    };
    /** @param {unknown} error */
    const onRefused = (error) => {
      aborting?.outcome.reject(error);
      announce();
    };
    const onAborted = () => {
      aborting.outcome.resolve();
      announce();
    };
    if (!aborting || aborting.cameLate) onRefused(this.error);
    else then(this.#consumer.abort(aborting.reason), onAborted, onRefused);
  }
}

module.exports = { Sink };
