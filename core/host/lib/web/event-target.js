// https://dom.spec.whatwg.org/#interface-eventtarget

const runtime = require('internal/runtime');
const { fail, validateAbortSignal, validateObject } = require('internal/validators');
const { CustomEvent, Event, PHASES, dispatchStateOf } = require('web/event');
const { defineInterface, inspectBy, requireArguments } = require('web/interface');

/** The listener option with which a library hears an event despite `stopImmediatePropagation`. */
const UNSTOPPABLE = Symbol('unstoppable');

/**
 * @typedef {object} Listener
 * @property {any} callback A function, or an object with `handleEvent`.
 * @property {boolean} capture
 * @property {boolean} once
 * @property {boolean} passive
 * @property {boolean} unstoppable
 */

/** @extends {Set<Listener>} */
class WatchedListeners extends Set {
  /** @param {(hasListeners: boolean) => void} onChange */
  constructor(onChange) {
    super();
    this.onChange = onChange;
  }

  /** @param {Listener} listener */
  add(listener) {
    if (super.add(listener).size === 1) this.onChange(true);
    return this;
  }

  /** @param {Listener} listener */
  delete(listener) {
    const wasThere = super.delete(listener);
    if (wasThere && this.size === 0) this.onChange(false);
    return wasThere;
  }
}

/** The listeners of one target. */
class Registry {
  /** @type {Map<string, Set<Listener>>} */
  #byType = new Map();
  /** How many listeners of one type may be added without a warning; 0 for any number. */
  limit = runtime.listenerLimit();
  hasWarned = false;

  /**
   * The live set of listeners for `type`.
   * @param {string} type
   */
  of(type) {
    let listeners = this.#byType.get(type);
    if (!listeners) this.#byType.set(type, (listeners = new Set()));
    return listeners;
  }

  /**
   * Calls `onChange` whenever `type`, which has no listeners yet, gets its first or loses its last.
   * @param {string} type
   * @param {(hasListeners: boolean) => void} onChange
   */
  watch(type, onChange) {
    this.#byType.set(type, new WatchedListeners(onChange));
  }

  /**
   * @param {string} type
   * @param {unknown} callback
   * @param {boolean} capture
   */
  find(type, callback, capture) {
    return [...this.of(type)].find((listener) => listener.callback === callback && listener.capture === capture);
  }
}

/** @type {WeakMap<object, Registry>} */
const registries = new WeakMap();

/** @param {object} target */
const registryOf = (target) => registries.get(target) ?? fail('ERR_INVALID_THIS', 'EventTarget');

/** @param {unknown} value */
const isEventTarget = (value) => registries.has(/** @type {object} */ (value));

/** @param {unknown} callback */
function isUsableCallback(callback) {
  if (callback === undefined || callback === null) return false;
  return Object(callback) === callback || fail('ERR_INVALID_ARG_TYPE', 'listener', 'EventListener', callback);
}

/** @param {object} target @param {string} type */
function warnOfLeak(target, type) {
  const registry = registryOf(target);
  const count = registry.of(type).size;
  if (registry.limit === 0 || count <= registry.limit || registry.hasWarned) return;
  registry.hasWarned = true;
  const warning = new Error(
    `Possible EventTarget memory leak detected. ${count} ${type} listeners added to ${target.constructor.name}. ` +
      `MaxListeners is ${registry.limit}. Use events.setMaxListeners() to increase limit`,
  );
  runtime.warn(Object.assign(warning, { name: 'MaxListenersExceededWarning', target, type, count }));
}

/**
 * A listener that fails does not stop the others.
 * @param {Listener} listener
 * @param {object} target
 * @param {Event} event
 */
function invoke({ callback }, target, event) {
  try {
    const result = typeof callback === 'function' ? callback.call(target, event) : callback.handleEvent?.(event);
    runtime.watchListenerResult(result);
  } catch (error) {
    runtime.reportError(error);
  }
}

class EventTarget {
  constructor() {
    registries.set(this, new Registry());
  }

  /**
   * @param {unknown} type
   * @param {unknown} callback
   * @param {any} [options]
   */
  addEventListener(type, callback, options = undefined) {
    const registry = registryOf(this);
    requireArguments(arguments.length, 'type', 'listener');
    const flags = typeof options === 'boolean' ? { capture: options } : (options ?? {});
    validateObject(flags, 'options');
    validateAbortSignal(flags.signal, 'options.signal');
    const name = `${type}`;
    const capture = Boolean(flags.capture);
    if (!isUsableCallback(callback) || flags.signal?.aborted || registry.find(name, callback, capture)) return;
    const { once = false, passive = false, [UNSTOPPABLE]: unstoppable = false } = flags;
    const listener = { callback, capture, once, passive, unstoppable };
    flags.signal?.addEventListener('abort', () => registry.of(name).delete(listener), {
      once: true,
      [UNSTOPPABLE]: true,
    });
    registry.of(name).add(listener);
    warnOfLeak(this, name);
  }

  /**
   * @param {unknown} type
   * @param {unknown} callback
   * @param {any} [options]
   */
  removeEventListener(type, callback, options = undefined) {
    const registry = registryOf(this);
    requireArguments(arguments.length, 'type', 'listener');
    const listener = isUsableCallback(callback) && registry.find(`${type}`, callback, options?.capture === true);
    if (listener) registry.of(`${type}`).delete(listener);
  }

  /** @param {Event} event */
  dispatchEvent(event) {
    const registry = registryOf(this);
    requireArguments(arguments.length, 'event');
    const state = dispatchStateOf(event) ?? fail('ERR_INVALID_ARG_TYPE', 'event', 'Event', event);
    if (state.phase !== PHASES.NONE) fail('ERR_EVENT_RECURSION', event.type);
    Object.assign(state, { target: this, currentTarget: this, phase: PHASES.AT_TARGET });
    const listeners = registry.of(event.type);
    // Node looks one listener ahead: one that is added meanwhile runs too, unless the last one added it.
    const upcoming = listeners.values();
    for (let next = upcoming.next(); !next.done;) {
      const listener = next.value;
      next = upcoming.next();
      if (!listeners.has(listener) || (state.stopsImmediately && !listener.unstoppable)) continue;
      if (listener.once) listeners.delete(listener);
      state.inPassiveListener = listener.passive;
      invoke(listener, this, event);
    }
    Object.assign(state, { currentTarget: null, phase: PHASES.NONE, inPassiveListener: false });
    return !state.isCanceled;
  }
}

/**
 * Adds the `onTYPE` attribute, whose listener keeps the place it was first given.
 * @param {object} prototype
 * @param {string} type
 */
function defineEventHandler(prototype, type) {
  /** @type {WeakMap<object, unknown>} */
  const handlers = new WeakMap();
  /** @this {EventTarget} @param {Event} event */
  function callHandler(event) {
    const handler = handlers.get(this);
    return typeof handler === 'function' ? handler.call(this, event) : undefined;
  }
  Object.defineProperty(prototype, `on${type}`, {
    get() {
      return handlers.get(this) ?? null;
    },
    set(handler) {
      handlers.set(this, handler);
      this.addEventListener(type, callHandler);
    },
    enumerable: true,
    configurable: true,
  });
}

defineInterface(EventTarget);
inspectBy(EventTarget, []);

module.exports = { CustomEvent, Event, EventTarget, UNSTOPPABLE, defineEventHandler, isEventTarget, registryOf };
