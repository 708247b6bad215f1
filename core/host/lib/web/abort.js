// https://dom.spec.whatwg.org/#aborting-ongoing-activities

const { abortMessages, startWeakTimer } = require('internal/runtime');
const { fail, validateAbortSignal, validateInteger } = require('internal/validators');
const { DOMException } = require('web/dom-exception');
const { Event, trusted } = require('web/event');
const { EventTarget, defineEventHandler, registryOf } = require('web/event-target');
const { defineInterface, inspectBy } = require('web/interface');

const CONSTRUCTOR_KEY = Symbol('AbortSignal');

const defaultReason = () => new DOMException(abortMessages.aborted, 'AbortError');

/**
 * Fires a signal; only this file can.
 * @type {(signal: AbortSignal, reason: unknown) => void}
 */
let signalAbort;

class AbortSignal extends EventTarget {
  #aborted = false;
  /** @type {unknown} */
  #reason;
  /**
   * For a signal from `any`: the signals behind it that are not from `any`.
   * @type {AbortSignal[] | undefined}
   */
  #sources;
  /** @type {Set<AbortSignal>} */
  #dependents = new Set();

  /** @param {symbol} [key] */
  constructor(key = undefined) {
    if (key !== CONSTRUCTOR_KEY) fail('ERR_ILLEGAL_CONSTRUCTOR');
    super();
    registryOf(this).limit = 0;
  }

  static {
    signalAbort = (signal, reason) => {
      if (signal.#aborted) return;
      const fired = [signal, ...signal.#dependents].filter((each) => !each.#aborted);
      for (const each of fired) {
        each.#aborted = true;
        each.#reason = reason;
      }
      for (const each of fired) each.dispatchEvent(trusted(new Event('abort')));
    };
  }

  get aborted() {
    return this.#aborted;
  }

  get reason() {
    return this.#reason;
  }

  throwIfAborted() {
    if (this.#aborted) throw this.#reason;
  }

  /** @param {unknown} [reason] */
  static abort(reason = defaultReason()) {
    const signal = new AbortSignal(CONSTRUCTOR_KEY);
    signalAbort(signal, reason);
    return signal;
  }

  /**
   * Its timer keeps nothing alive.
   * @param {number} delay
   */
  static timeout(delay) {
    validateInteger(delay, 'delay', 0, 2 ** 32 - 1);
    const signal = new AbortSignal(CONSTRUCTOR_KEY);
    const abortOnTimeout = () => signalAbort(signal, new DOMException(abortMessages.timedOut, 'TimeoutError'));
    startWeakTimer(abortOnTimeout, delay);
    return signal;
  }

  /** @param {Iterable<AbortSignal>} signals */
  static any(signals) {
    const given = [...signals];
    given.forEach((signal, index) => validateAbortSignal(signal ?? null, `signals[${index}]`));
    const aborted = given.find((signal) => signal.aborted);
    if (aborted) return AbortSignal.abort(aborted.reason);
    const combined = new AbortSignal(CONSTRUCTOR_KEY);
    combined.#sources = given.flatMap((signal) => signal.#sources ?? signal);
    for (const source of combined.#sources) source.#dependents.add(combined);
    return combined;
  }
}

class AbortController {
  #signal = new AbortSignal(CONSTRUCTOR_KEY);

  get signal() {
    return this.#signal;
  }

  /** @param {unknown} [reason] */
  abort(reason = defaultReason()) {
    signalAbort(this.#signal, reason);
  }
}

defineInterface(AbortSignal);
defineInterface(AbortController);
defineEventHandler(AbortSignal.prototype, 'abort');
inspectBy(AbortSignal, ['aborted']);
inspectBy(AbortController, ['signal']);

module.exports = { AbortController, AbortSignal };
