// `map`, `filter`, `toArray` and the other operators of a Readable. Each takes the stream first.
// Every `await` here is one that Node makes too, since a program can count the jobs.

const rules = binding('profile').streams;
const { AbortError, abortedBy, codedError } = require('internal/errors');
const { then } = require('internal/promises');
const {
  fail,
  throwIfAborted,
  validateAbortSignal,
  validateFunction,
  validateInteger,
  validateObject,
} = require('internal/validators');
const { AbortController, AbortSignal } = require('web/abort');

/** @typedef {{ signal?: any, concurrency?: number, highWaterMark?: number } | null} Options */

/** What a mapper returns for a chunk that yields nothing. */
const SKIP = Symbol('skip');
const END = Symbol('end');

/** @param {Options} [options] */
function signalOf(options) {
  if (options !== undefined && options !== null) validateObject(options, 'options');
  validateAbortSignal(options?.signal ?? undefined, 'options.signal');
  return options?.signal;
}

/** @param {any} signal */
function stopIfAborted(signal) {
  if (signal?.aborted) throw new AbortError();
}

/** A place where one side waits for the other. */
class Gate {
  /** @type {((value?: unknown) => void) | undefined} */
  #open;

  wait() {
    return new Promise((resolve) => (this.#open = resolve));
  }

  open() {
    this.#open?.();
  }
}

/**
 * Calls `mapper` on several chunks at once and yields the results in order.
 * @param {any} stream
 * @param {Function} mapper
 * @param {any} signal
 * @param {number} concurrency
 * @param {number} capacity
 */
async function* mapInOrder(stream, mapper, signal, concurrency, capacity) {
  /** @type {unknown[]} */
  const results = [];
  const producer = new Gate();
  const consumer = new Gate();
  let running = 0;
  let isOver = false;
  const hasRoom = () =>
    rules.operatorsRunInStep ? results.length < concurrency : running < concurrency && results.length < capacity;

  /** @param {Promise<unknown>} result */
  function track(result) {
    running++;
    results.push(result);
    const onSettled = () => {
      running--;
      if (!isOver && hasRoom() && !rules.operatorsRunInStep) producer.open();
    };
    then(result, onSettled, () => (isOver = true));
    consumer.open();
  }

  /** @param {unknown} chunk */
  function start(chunk) {
    try {
      return Promise.resolve(mapper(chunk, { signal }));
    } catch (error) {
      return Promise.reject(error);
    }
  }

  async function produce() {
    try {
      for await (const chunk of stream) {
        if (isOver) return;
        stopIfAborted(signal);
        track(start(chunk));
        if (!isOver && !hasRoom()) await producer.wait();
      }
      results.push(END);
    } catch (error) {
      track(Promise.reject(error));
    } finally {
      isOver = true;
      consumer.open();
    }
  }

  produce();
  try {
    for (;;) {
      if (results.length === 0) await consumer.wait();
      if (results.length === 0) continue;
      const result = await results[0];
      if (result === END) return;
      stopIfAborted(signal);
      if (result !== SKIP) yield result;
      results.shift();
      if (!isOver && hasRoom()) producer.open();
    }
  } finally {
    isOver = true;
    producer.open();
  }
}

/**
 * @param {any} stream
 * @param {Function} mapper
 * @param {Options} [options]
 */
function map(stream, mapper, options) {
  validateFunction(mapper, 'fn');
  const signal = AbortSignal.any([signalOf(options)].filter(Boolean));
  const concurrency = Math.floor(options?.concurrency ?? 1);
  const waiting = Math.floor(options?.highWaterMark ?? concurrency - 1);
  validateInteger(concurrency, 'options.concurrency', 1);
  validateInteger(waiting, 'options.highWaterMark', 0);
  return mapInOrder(stream, mapper, signal, concurrency, concurrency + waiting);
}

/**
 * @param {any} stream
 * @param {Function} test
 * @param {Options} [options]
 */
function filter(stream, test, options) {
  validateFunction(test, 'fn');
  return map(stream, async (/** @type {unknown[]} */ ...args) => ((await test(...args)) ? args[0] : SKIP), options);
}

/**
 * @param {any} stream
 * @param {Function} mapper
 * @param {Options} [options]
 */
function flatMap(stream, mapper, options) {
  const groups = map(stream, mapper, options);
  return (async function* () {
    for await (const group of groups) yield* /** @type {any} */ (group);
  })();
}

/** @param {unknown} given */
function countOf(given) {
  const count = Number(given) || 0;
  return count < 0 ? fail('ERR_OUT_OF_RANGE', 'number', '>= 0', count) : count;
}

/**
 * The chunks from index `start` up to `end`.
 * @param {any} stream
 * @param {number} start
 * @param {number} end
 * @param {any} signal
 */
async function* slice(stream, start, end, signal) {
  stopIfAborted(signal);
  let index = 0;
  for await (const chunk of stream) {
    stopIfAborted(signal);
    if (index >= start && index < end) yield chunk;
    if (++index >= end + Number(rules.operatorsRunInStep)) return;
  }
}

/**
 * @param {any} stream
 * @param {Function} test
 * @param {Options} [options]
 */
async function some(stream, test, options) {
  for await (const _match of filter(stream, test, options)) return true;
  return false;
}

/**
 * @param {any} stream
 * @param {Function} reducer
 * @param {any[]} rest The initial value, if any, and options.
 */
async function reduce(stream, reducer, ...rest) {
  validateFunction(reducer, 'reducer');
  const signal = signalOf(rest[1]);
  if (signal?.aborted) {
    const error = abortedBy(signal);
    await require('stream/promises').finished(stream.once('error', () => {}).destroy(error));
    throw error;
  }
  const controller = new AbortController();
  const options = { signal: AbortSignal.any([controller.signal, signal].filter(Boolean)) };
  const total = rest.slice(0, 1);
  try {
    for await (const chunk of stream) {
      stopIfAborted(signal);
      total[0] = total.length === 0 ? chunk : await reducer(total[0], chunk, options);
    }
  } finally {
    controller.abort();
  }
  if (total.length > 0) return total[0];
  throw Object.assign(codedError('ERR_MISSING_ARGS', 'reduce'), {
    message: 'Reduce of an empty stream requires an initial value',
  });
}

/** @type {Record<string, (stream: any, ...args: any[]) => any>} */
module.exports = {
  map,
  filter,
  flatMap,
  some,
  reduce,
  drop: (stream, count, options) => slice(stream, countOf(count), Infinity, signalOf(options)),
  take: (stream, count, options) => slice(stream, 0, countOf(count), signalOf(options)),

  compose(stream, next, options) {
    const signal = signalOf(options);
    const composed = require('internal/streams/compose').compose(stream, next);
    return signal ? require('internal/streams/finished').addAbortSignal(signal, composed) : composed;
  },

  async every(stream, test, options) {
    validateFunction(test, 'fn');
    return !(await some(stream, async (/** @type {unknown[]} */ ...args) => !(await test(...args)), options));
  },

  async find(stream, test, options) {
    for await (const match of filter(stream, test, options)) return match;
    return undefined;
  },

  async forEach(stream, action, options) {
    validateFunction(action, 'fn');
    /** @param {unknown[]} args */
    async function act(...args) {
      await action(...args);
      return SKIP;
    }
    await map(stream, act, options).next();
  },

  async toArray(stream, options) {
    const signal = signalOf(options);
    const chunks = [];
    for await (const chunk of stream) {
      throwIfAborted(signal);
      chunks.push(chunk);
    }
    return chunks;
  },
};
