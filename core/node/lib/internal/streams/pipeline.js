// `stream.pipeline`: joins streams, iterables and generator functions, and destroys them all if one fails.

const { nextTick } = binding('process');
const rules = binding('profile').streams;
const { abortedBy, codedError, combineErrors } = require('internal/errors');
const { onAbort } = require('internal/events/abort-listener');
const { Duplex, PassThrough } = require('internal/streams/duplex');
const { finished } = require('internal/streams/finished');
const { destroyAny } = require('internal/streams/lifecycle');
const { Readable } = require('internal/streams/readable');
const {
  hasReadableSide,
  isAsyncIterable,
  isIterable,
  isReadable,
  isStream,
  isWebStream,
} = require('internal/streams/status');
const { fail, validateAbortSignal, validateFunction } = require('internal/validators');

const PREMATURE = 'ERR_STREAM_PREMATURE_CLOSE';

/** @param {any} source */
function asIterable(source) {
  if (isWebStream(source)) return source.readable ?? source;
  if (isIterable(source)) return source;
  if (!hasReadableSide(source)) fail('ERR_INVALID_ARG_TYPE', 'val', ['Readable', 'Iterable', 'AsyncIterable'], source);
  return (async function* () {
    yield* Readable.prototype[Symbol.asyncIterator].call(source);
  })();
}

class Pipeline {
  /**
   * What the last stage so far produces.
   * @type {any}
   */
  output;
  #callback;
  #signal;
  #endsLast;
  /**
   * Aborted when the pipeline is over; made for the first stage that is a function.
   * @type {any}
   */
  #controller;
  #forgetSignal = () => {};
  /** Ends of links that have not reported yet. */
  #open = 0;
  /** @type {any} */
  #error;
  /** @type {unknown} */
  #result;
  /** @type {((error: unknown) => void)[]} */
  #destroyers = [];
  /**
   * Take our listeners off a last stream that the program goes on reading.
   * @type {(() => void)[]}
   */
  #releases = [];

  /**
   * @param {any[]} stages
   * @param {Function} callback
   * @param {{ signal?: AbortSignal, end?: boolean }} options
   */
  constructor(stages, callback, { signal, end }) {
    if (stages.length < 2) fail('ERR_MISSING_ARGS', 'streams');
    validateAbortSignal(signal, 'options.signal');
    this.#callback = callback;
    this.#signal = signal;
    this.#endsLast = end !== false;
    const abortPipeline = () => this.#conclude(abortedBy(this.#signal), false);
    if (signal) this.#forgetSignal = onAbort(signal, abortPipeline);
    stages.forEach((stage, index) => {
      const next = stages[index + 1];
      if (rules.pipelineIsStrict && isStream(stage) && (next?.closed || next?.destroyed))
        fail('ERR_STREAM_UNABLE_TO_PIPE');
      this.#add(stage, index, index === stages.length - 1);
    });
    if (signal?.aborted) nextTick(abortPipeline);
  }

  /**
   * @param {any} stage
   * @param {number} index
   * @param {boolean} isLast
   */
  #add(stage, index, isLast) {
    const ends = !isLast || this.#endsLast;
    /** @param {() => void} release */
    const keep = (release) => isLast && isReadable(stage) && this.#releases.push(release);
    if (isStream(stage)) {
      if (ends) keep(this.#destroyOnFailure(stage, { readable: !isLast, writable: index > 0 }));
      /** @param {any} error */
      const onError = (error) => {
        if (error && error.name !== 'AbortError' && error.code !== PREMATURE) this.#interrupt(error);
      };
      stage.on('error', onError);
      keep(() => stage.removeListener('error', onError));
    }
    if (typeof stage === 'function') {
      this.output = this.#call(stage, index, isLast);
    } else if (isWebStream(stage)) {
      if (index > 0) this.#pumpToWeb(asIterable(this.output), stage.writable ?? stage, ends);
      this.output = stage;
    } else if (index === 0 || !isStream(stage)) {
      this.output = index === 0 && (isIterable(stage) || hasReadableSide(stage)) ? stage : Duplex.from(stage);
    } else {
      if (hasReadableSide(this.output)) keep(this.#pipe(this.output, stage, ends));
      else this.#pump(asIterable(this.output), stage, ends);
      this.output = stage;
    }
  }

  /**
   * @param {Function} stage
   * @param {number} index
   * @param {boolean} isLast
   */
  #call(stage, index, isLast) {
    this.#controller ??= new (require('web/abort').AbortController)();
    const options = { signal: this.#controller.signal };
    const result = index === 0 ? stage(options) : stage(asIterable(this.output), options);
    if (isLast) return this.#collect(result);
    if (index === 0 && !isIterable(result))
      fail('ERR_INVALID_RETURN_VALUE', 'Iterable, AsyncIterable or Stream', 'source', result);
    if (index > 0 && !isAsyncIterable(result))
      fail('ERR_INVALID_RETURN_VALUE', 'AsyncIterable', `transform[${index - 1}]`, result);
    return result;
  }

  /**
   * The stream that stands for a last stage that is a function.
   * @param {any} result
   */
  #collect(result) {
    const sink = new PassThrough({ objectMode: true });
    if (typeof result?.then === 'function') {
      const report = this.#expect();
      result.then(
        (/** @type {unknown} */ value) => {
          this.#result = value;
          if (value !== undefined && value !== null) sink.write(value);
          if (this.#endsLast) sink.end();
          nextTick(report);
        },
        (/** @type {unknown} */ error) => {
          sink.destroy(error);
          nextTick(report, error);
        },
      );
    } else {
      if (!isAsyncIterable(result)) fail('ERR_INVALID_RETURN_VALUE', 'AsyncIterable or Promise', 'destination', result);
      this.#pump(result, sink, this.#endsLast);
    }
    this.#releases.push(this.#destroyOnFailure(sink, { readable: false, writable: true }));
    return sink;
  }

  /** @param {any} stream @param {{ readable: boolean, writable: boolean }} sides */
  #destroyOnFailure(stream, sides) {
    let isSettled = false;
    stream.on('close', () => (isSettled = true));
    this.#destroyers.push(
      (error) => isSettled || destroyAny(stream, error || codedError('ERR_STREAM_DESTROYED', 'pipe')),
    );
    return finished(stream, sides, (/** @type {unknown} */ error) => (isSettled = !error));
  }

  /** Counts one more thing to wait for, and gives the function with which it reports. */
  #expect() {
    this.#open++;
    const stageDone = (/** @type {unknown} */ error = undefined) => this.#conclude(error, --this.#open === 0);
    return stageDone;
  }

  /**
   * @param {any} source
   * @param {any} destination
   * @param {boolean} ends
   */
  #pipe(source, destination, ends) {
    const sourceDone = this.#expect();
    const destinationDone = this.#expect();
    let isEnded = false;
    destination.on('close', () => isEnded || this.#interrupt(codedError(PREMATURE)));
    source.pipe(destination, { end: false });
    const endDestination = () => {
      isEnded = true;
      destination.end();
    };
    const state = source._readableState;
    if (!ends) destinationDone();
    else if ((rules.pipelineEndsEarly ? state?.ended : state?.endEmitted) && !state.errored) nextTick(endDestination);
    else source.once('end', endDestination);
    finished(source, { readable: true, writable: false }, (/** @type {any} */ error) => {
      // A source may close with data still in its buffer.
      const isDraining = error?.code === PREMATURE && state?.ended && !state.errored && !state.errorEmitted;
      if (isDraining) source.once('end', sourceDone).once('error', sourceDone);
      else sourceDone(error);
    });
    return finished(destination, { readable: false, writable: true }, destinationDone);
  }

  /**
   * @param {any} iterable
   * @param {any} destination
   * @param {boolean} ends
   */
  async #pump(iterable, destination, ends) {
    const report = this.#expect();
    /** @type {unknown} */
    let failure;
    let wake = () => {};
    /** @param {unknown} [error] */
    const onProgress = (error) => {
      failure = error || failure;
      wake();
    };
    const progress = () =>
      new Promise((resolve, reject) => {
        wake = () => (failure ? reject(failure) : resolve(undefined));
        if (failure) wake();
      });
    destination.on('drain', onProgress);
    const stopWatching = finished(destination, { readable: false }, onProgress);
    try {
      if (destination.writableNeedDrain) await progress();
      for await (const chunk of iterable) if (!destination.write(chunk)) await progress();
      if (ends) destination.end();
      if (ends || rules.pipelineEndsEarly) await progress();
      report();
    } catch (error) {
      report(combineErrors(failure, error));
    } finally {
      stopWatching();
      destination.off('drain', onProgress);
    }
  }

  /** @param {any} iterable @param {any} destination @param {boolean} ends */
  async #pumpToWeb(iterable, destination, ends) {
    const report = this.#expect();
    const writer = destination.getWriter();
    try {
      for await (const chunk of iterable) {
        await writer.ready;
        require('web/streams/outcome').markHandled(writer.write(chunk));
      }
      await writer.ready;
      if (ends) await writer.close();
      report();
    } catch (error) {
      require('internal/promises').then(writer.abort(error), () => report(error), report);
    }
  }

  /** @param {unknown} error @param {boolean} isFinal Whether every link has reported. */
  #conclude(error, isFinal) {
    const isSymptom = this.#error?.code === PREMATURE || (rules.pipelineIsStrict && this.#error?.name === 'AbortError');
    if (error && (!this.#error || isSymptom)) this.#error = error;
    if (!this.#error && !isFinal) return;
    while (this.#destroyers.length > 0) this.#destroyers.shift()(this.#error);
    this.#forgetSignal();
    this.#controller?.abort();
    if (!isFinal) return;
    if (!this.#error) this.#releases.forEach((release) => release());
    const pipelineCallback = (/** @type {unknown[]} */ ...outcome) => {
      const callback = this.#callback;
      this.#callback = undefined;
      callback?.(...outcome);
    };
    nextTick(pipelineCallback, this.#error, this.#result);
  }

  /**
   * A failure that is not yet a link's report.
   * @param {unknown} error
   */
  #interrupt(error) {
    this.#conclude(error, rules.pipelineEndsEarly && --this.#open === 0);
  }
}

/**
 * @param {any[]} stages Or one array of them.
 * @param {Function} callback
 * @param {object} [options]
 */
const startPipeline = (stages, callback, options = {}) =>
  new Pipeline(stages.length === 1 && Array.isArray(stages[0]) ? stages[0] : stages, callback, options).output;

/** @param {any[]} stages The last argument is the callback. */
function pipeline(...stages) {
  validateFunction(stages.at(-1), 'streams[stream.length - 1]');
  return startPipeline(stages.slice(0, -1), stages.at(-1));
}

module.exports = { pipeline, startPipeline };
