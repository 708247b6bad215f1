// https://streams.spec.whatwg.org/#readable-stream-pipe-to

const { then } = require('internal/promises');
const { Outcome, ignore, markHandled, stateError } = require('web/streams/outcome');

/** @typedef {{ preventAbort?: boolean, preventCancel?: boolean, preventClose?: boolean, signal?: AbortSignal }} Options */

class Pipe {
  done = new Outcome();
  #source;
  #sink;
  #options;
  #isStopping = false;
  /** @type {Promise<unknown>} */
  #lastWrite = Promise.resolve();

  /** @param {any} source @param {any} sink @param {Options} options */
  constructor(source, sink, options) {
    this.#source = source;
    this.#sink = sink;
    this.#options = options;
    const [reader, writer] = [source.acquire(), sink.acquire()];
    source.isDisturbed = true;
    if (options.signal?.aborted) {
      this.#onAbort();
      return;
    }
    options.signal?.addEventListener('abort', this.#onAbort);
    markHandled(this.#flow(writer));

    /** @param {unknown} error */
    const failSink = (error) => this.#stop(!options.preventAbort && (() => sink.abort(error)), [error]);
    /** @param {unknown} error */
    const failSource = (error) => this.#stop(!options.preventCancel && (() => source.cancel(error)), [error]);
    const onEnd = () => this.#stop(!options.preventClose && (() => this.#closeSink()), []);
    if (source.state === 'errored') failSink(source.error);
    else then(reader.closed.promise, ignore, failSink);
    if (sink.state === 'errored') failSource(sink.error);
    else then(writer.closed.promise, ignore, failSource);
    if (source.state === 'closed') onEnd();
    else then(reader.closed.promise, onEnd, ignore);
    if (sink.isClosing || sink.state === 'closed') failSource(stateError('Destination WritableStream is closed'));
  }

  /** @param {any} writer */
  async #flow(writer) {
    for (let hasEnded = false; !hasEnded && !this.#isStopping;) hasEnded = await this.#moveOne(writer);
  }

  /** Gives whether the source has ended. @param {any} writer */
  async #moveOne(writer) {
    await writer.ready.promise;
    const moved = new Outcome();
    if (!this.done.isPending) return true;
    this.#source.read({
      chunk: (/** @type {unknown} */ chunk) => {
        markHandled((this.#lastWrite = this.#sink.write(chunk)));
        moved.resolve(false);
      },
      end: () => moved.resolve(true),
      fail: (/** @type {unknown} */ error) => moved.reject(error),
    });
    return moved.promise;
  }

  #closeSink() {
    const sink = this.#sink;
    if (sink.isClosing || sink.state === 'closed') return Promise.resolve();
    return sink.state === 'errored' ? Promise.reject(sink.error) : sink.close();
  }

  #onAbort = () => {
    const { preventAbort, preventCancel, signal } = this.#options;
    const [source, sink] = [this.#source, this.#sink];
    async function abortBoth() {
      const actions = [];
      if (!preventAbort) actions.push(sink.state === 'writable' ? sink.abort(signal.reason) : undefined);
      if (!preventCancel) actions.push(source.state === 'readable' ? source.cancel(signal.reason) : undefined);
      await Promise.all(actions.map((action) => then(action, ignore)));
    }
    this.#stop(abortBoth, [signal.reason]);
  };

  /** @returns {Promise<void>} */
  async #writesDone() {
    const write = this.#lastWrite;
    await write;
    if (write !== this.#lastWrite) await this.#writesDone();
  }

  /** @param {false | (() => Promise<unknown>)} action @param {unknown[]} failure The error, if there is one. */
  #stop(action, failure) {
    if (this.#isStopping) return;
    this.#isStopping = true;
    const onError = (/** @type {unknown} */ error) => this.#finish([error]);
    const act = () => void (action ? then(action(), () => this.#finish(failure), onError) : this.#finish(failure));
    if (this.#sink.state === 'writable' && !this.#sink.isClosing) then(this.#writesDone(), act, onError);
    else act();
  }

  /** @param {unknown[]} failure */
  #finish(failure) {
    this.#sink.release();
    this.#source.release();
    this.#options.signal?.removeEventListener('abort', this.#onAbort);
    if (failure.length > 0) this.done.reject(failure[0]);
    else this.done.resolve();
  }
}

/** @param {any} source @param {any} sink @param {Options} options @returns {Promise<void>} */
const pipe = (source, sink, options) => new Pipe(source, sink, options).done.promise;

module.exports = { pipe };
