// https://nodejs.org/docs/latest-v22.x/api/async_context.html
// The runtime carries one context value through every queue. Here it is an immutable frame of stores.

const { getContext, setContext } = binding('process');
const { runInContext } = require('internal/runtime');
const { validateFunction, validateString } = require('internal/validators');

/** @typedef {{ stores: Map<object, unknown>, store: unknown } | undefined} Frame `store` is the one that views show. */

/** The current frame, with `store` for `key`. @param {object} key @param {unknown} store @returns {Frame} */
function frameWith(key, store) {
  const stores = new Map(getContext()?.stores).set(key, store);
  return { stores, store: store ?? [...stores.values()].findLast((other) => other !== undefined) };
}

let lastAsyncId = 1;

/** Remembers the stores of the moment at which it was made. */
class AsyncResource {
  /** @type {Frame} */
  #frame = getContext();
  #id = ++lastAsyncId;

  /** @param {string} type */
  constructor(type) {
    validateString(type, 'type');
  }

  /** @param {Function} fn @param {unknown} [self] @param {unknown[]} args */
  runInAsyncScope(fn, self, ...args) {
    return runInContext(this.#frame, fn, self, args);
  }

  /** @param {Function} fn @param {unknown} [self] */
  bind(fn, self) {
    validateFunction(fn, 'fn');
    const frame = this.#frame;
    /** @this {unknown} @param {unknown[]} args */
    function bound(...args) {
      return runInContext(frame, fn, self === undefined ? this : self, args);
    }
    return Object.defineProperty(bound, 'length', { value: fn.length });
  }

  /** @param {Function} fn @param {string} [type] @param {unknown} [self] */
  static bind(fn, type, self) {
    return new AsyncResource(type ?? 'bound-anonymous-fn').bind(fn, self);
  }

  emitDestroy() {
    return this;
  }

  asyncId() {
    return this.#id;
  }

  triggerAsyncId() {
    return binding('host').refuse('AsyncResource.triggerAsyncId', 'AsyncLocalStorage');
  }
}

class AsyncLocalStorage {
  /** Disabling takes a new key, which no frame has. */
  #key = {};

  #fallback;

  /** @param {{ defaultValue?: unknown }} [options] */
  constructor(options) {
    if (binding('profile').storageTakesDefault) this.#fallback = options?.defaultValue;
  }

  getStore() {
    const stores = getContext()?.stores;
    return stores?.has(this.#key) ? stores.get(this.#key) : this.#fallback;
  }

  /** @param {unknown} store @param {Function} callback @param {unknown[]} args */
  run(store, callback, ...args) {
    return runInContext(frameWith(this.#key, store), callback, null, args);
  }

  /** @param {Function} callback @param {unknown[]} args */
  exit(callback, ...args) {
    return this.run(undefined, callback, ...args);
  }

  /** @param {unknown} store */
  enterWith(store) {
    setContext(frameWith(this.#key, store));
  }

  disable() {
    this.#key = {};
  }

  /** @param {Function} fn */
  static bind(fn) {
    return AsyncResource.bind(fn);
  }

  static snapshot() {
    /** @param {Function} callback @param {unknown[]} args */
    const call = (callback, ...args) => callback(...args);
    return AsyncResource.bind(call);
  }
}

module.exports = { AsyncLocalStorage, AsyncResource };
