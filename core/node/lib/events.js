// https://nodejs.org/docs/latest-v22.x/api/events.html
// Published packages read and write `_events` directly, so it has Node's form: per type, one function or an array.

const { fail, validateBoolean, validateFunction, validateNumber } = require('internal/validators');

/** @typedef {string | symbol} Type */
/** @typedef {((...args: any[]) => any) & { listener?: Function }} Listener */

// Both show when an emitter is logged.
const KEEPS_SLOTS = Symbol('shapeMode');
const CAPTURES = Symbol('kCapture');

const errorMonitor = Symbol('events.errorMonitor');
const captureRejectionSymbol = Symbol.for('nodejs.rejection');

let defaultMaxListeners = 10;

/**
 * A function, not a class: older code inherits with `EventEmitter.call(this)`.
 * @this {any}
 * @param {{ captureRejections?: boolean }} [options]
 */
function EventEmitter(options) {
  const hasSlots = this._events !== undefined && this._events !== Object.getPrototypeOf(this)._events;
  if (!hasSlots) forgetListeners(this);
  this[KEEPS_SLOTS] = hasSlots;
  this._maxListeners ||= undefined;
  if (options?.captureRejections) validateBoolean(options.captureRejections, 'options.captureRejections');
  this[CAPTURES] = options?.captureRejections || prototype[CAPTURES];
}

/** @type {any} */
const prototype = EventEmitter.prototype;

/** @param {any} emitter */
function forgetListeners(emitter) {
  emitter._events = Object.create(null);
  emitter._eventsCount = 0;
}

/**
 * A copy, so that changes during an `emit` do not affect it.
 * @param {any} emitter
 * @param {Type} type
 * @returns {Listener[]}
 */
function listenersOf(emitter, type) {
  const stored = emitter._events?.[type];
  if (stored === undefined) return [];
  return typeof stored === 'function' ? [stored] : stored.slice();
}

/** @param {any} emitter @param {Type} type */
function dropType(emitter, type) {
  emitter._eventsCount--;
  if (emitter[KEEPS_SLOTS]) emitter._events[type] = undefined;
  else delete emitter._events[type];
}

/**
 * @param {any} emitter
 * @param {Type} type
 * @param {number} count
 * @param {number} limit
 */
function warnOfLeak(emitter, type, count, limit) {
  const owner = require('internal/inspect').inspect(emitter, { depth: -1 });
  const warning = new Error(
    `Possible EventEmitter memory leak detected. ${count} ${String(type)} listeners added to ${owner}. ` +
      `MaxListeners is ${limit}. Use emitter.setMaxListeners() to increase limit`,
  );
  require('internal/runtime').warn(
    Object.assign(warning, { name: 'MaxListenersExceededWarning', emitter, type, count }),
  );
}

/**
 * @param {any} emitter
 * @param {Type} type
 * @param {Listener} listener
 * @param {'push' | 'unshift'} insertion
 */
function add(emitter, type, listener, insertion) {
  validateFunction(listener, 'listener');
  if (emitter._events === undefined) forgetListeners(emitter);
  if (emitter._events.newListener !== undefined) emitter.emit('newListener', type, listener.listener ?? listener);
  const events = emitter._events;
  if (events[type] === undefined) {
    events[type] = listener;
    emitter._eventsCount++;
    return emitter;
  }
  if (typeof events[type] === 'function') events[type] = [events[type]];
  const list = events[type];
  list[insertion](listener);
  const limit = emitter._maxListeners ?? defaultMaxListeners;
  if (limit > 0 && list.length > limit && !list.warned) {
    list.warned = true;
    warnOfLeak(emitter, type, list.length, limit);
  }
  return emitter;
}

/**
 * @param {any} emitter
 * @param {Type} type
 * @param {Listener} listener
 */
function singleUse(emitter, type, listener) {
  validateFunction(listener, 'listener');
  let isSpent = false;
  /** @param {unknown[]} args */
  function onceWrapper(...args) {
    if (isSpent) return undefined;
    emitter.removeListener(type, wrapper);
    isSpent = true;
    return listener.apply(emitter, args);
  }
  // Bound for the name under which Node's is logged.
  const wrapper = Object.assign(onceWrapper.bind(undefined), { listener });
  return wrapper;
}

/**
 * Routes the rejection of a listener's result to the emitter, by tick.
 * @param {any} emitter
 * @param {any} result
 * @param {Type} type
 * @param {unknown[]} args
 */
function captureRejection(emitter, result, type, args) {
  /** @param {unknown} error */
  function report(error) {
    if (typeof emitter[captureRejectionSymbol] === 'function') {
      emitter[captureRejectionSymbol](error, type, ...args);
      return;
    }
    // An `error` listener that rejects must not come back here.
    emitter[CAPTURES] = false;
    try {
      emitter.emit('error', error);
    } finally {
      emitter[CAPTURES] = true;
    }
  }
  if (typeof result?.then !== 'function') return;
  result.then(undefined, (/** @type {unknown} */ error) => require('internal/runtime').nextTick(report, error));
}

/** @param {unknown} value */
function unhandledError(value) {
  if (value instanceof Error) return value;
  const text = require('internal/inspect').inspect(value);
  return Object.assign(require('internal/errors').codedError('ERR_UNHANDLED_ERROR', text), { context: value });
}

/** @type {Record<string, any> & ThisType<any>} */
const members = {
  _events: undefined,
  _eventsCount: 0,
  _maxListeners: undefined,

  /** @param {number} limit */
  setMaxListeners(limit) {
    validateNumber(limit, 'setMaxListeners', 0);
    this._maxListeners = limit;
    return this;
  },

  getMaxListeners() {
    return this._maxListeners ?? defaultMaxListeners;
  },

  /** @param {Type} type @param {unknown[]} args */
  emit(type, ...args) {
    if (type === 'error') {
      if (this._events?.[errorMonitor] !== undefined) this.emit(errorMonitor, ...args);
      if (this._events?.error === undefined) throw unhandledError(args[0]);
    }
    const listeners = listenersOf(this, type);
    for (let index = 0; index < listeners.length; index++) {
      const result = listeners[index].apply(this, args);
      if (this[CAPTURES]) captureRejection(this, result, type, args);
    }
    return listeners.length > 0;
  },

  /** @param {Type} type @param {Listener} listener */
  addListener(type, listener) {
    return add(this, type, listener, 'push');
  },

  /** @param {Type} type @param {Listener} listener */
  prependListener(type, listener) {
    return add(this, type, listener, 'unshift');
  },

  /** @param {Type} type @param {Listener} listener */
  once(type, listener) {
    this.on(type, singleUse(this, type, listener));
    return this;
  },

  /** @param {Type} type @param {Listener} listener */
  prependOnceListener(type, listener) {
    this.prependListener(type, singleUse(this, type, listener));
    return this;
  },

  /** @param {Type} type @param {Listener} listener */
  removeListener(type, listener) {
    validateFunction(listener, 'listener');
    const listeners = listenersOf(this, type);
    let index = listeners.length - 1;
    while (index >= 0 && listeners[index] !== listener && listeners[index].listener !== listener) index--;
    if (index < 0) return this;
    const isAnnounced = this._events.removeListener !== undefined;
    if (listeners.length === 1) dropType(this, type);
    else if (listeners.length === 2) this._events[type] = listeners[1 - index];
    else this._events[type].splice(index, 1);
    if (isAnnounced) this.emit('removeListener', type, (listeners.length === 1 && listeners[0].listener) || listener);
    return this;
  },

  /** @param {Type} type */
  removeAllListeners(type) {
    if (this._events === undefined) return this;
    const isAnnounced = this._events.removeListener !== undefined;
    if (arguments.length === 0) {
      const types = Reflect.ownKeys(this._events).filter((each) => each !== 'removeListener');
      if (isAnnounced) [...types, 'removeListener'].forEach((each) => this.removeAllListeners(each));
      forgetListeners(this);
    } else if (isAnnounced) {
      for (const listener of listenersOf(this, type).reverse()) this.removeListener(type, listener);
    } else if (this._events[type] !== undefined) {
      dropType(this, type);
    }
    return this;
  },

  /** @param {Type} type */
  listeners(type) {
    return listenersOf(this, type).map((listener) => listener.listener ?? listener);
  },

  /** @param {Type} type */
  rawListeners(type) {
    return listenersOf(this, type);
  },

  /** @param {Type} type @param {Function} [wanted] */
  listenerCount(type, wanted) {
    const listeners = listenersOf(this, type);
    return wanted ? listeners.filter((each) => each === wanted || each.listener === wanted).length : listeners.length;
  },

  eventNames() {
    return Reflect.ownKeys(this._events ?? {}).filter((type) => this._events[type] !== undefined);
  },
};

Object.assign(prototype, members, { on: members.addListener, off: members.removeListener });
Object.defineProperty(prototype, CAPTURES, { value: false, writable: true });

/**
 * The listeners of an EventTarget, for the functions that take either kind.
 * @param {any} target
 * @param {string} name
 */
function targetRegistry(target, name) {
  const { isEventTarget, registryOf } = require('web/event-target');
  if (!isEventTarget(target)) fail('ERR_INVALID_ARG_TYPE', name, ['EventEmitter', 'EventTarget'], target);
  return registryOf(target);
}

const statics = {
  EventEmitter,
  captureRejectionSymbol,
  errorMonitor,
  usingDomains: false,

  /**
   * @param {any} emitter
   * @param {Type} type
   * @param {any} [options]
   * @returns {Promise<any[]>}
   */
  once: (emitter, type, options) => require('internal/events/waiting').once(emitter, type, options),

  /**
   * @param {any} emitter
   * @param {Type} type
   * @param {any} [options]
   * @returns {AsyncIterableIterator<any>}
   */
  on: (emitter, type, options) => require('internal/events/waiting').on(emitter, type, options),

  /**
   * @param {AbortSignal} signal
   * @param {() => void} listener
   * @returns {object}
   */
  addAbortListener: (signal, listener) => require('internal/events/abort-listener').addAbortListener(signal, listener),

  /** @param {any} emitter @param {string} type */
  getEventListeners(emitter, type) {
    if (typeof emitter.listeners === 'function') return emitter.listeners(type);
    return Array.from(targetRegistry(emitter, 'emitter').of(type), ({ callback }) => callback);
  },

  /** @param {any} emitter */
  getMaxListeners: (emitter) => emitter?.getMaxListeners?.() ?? targetRegistry(emitter, 'emitter').limit,

  /** @param {number} [limit] @param {any[]} emitters */
  setMaxListeners(limit = defaultMaxListeners, ...emitters) {
    validateNumber(limit, 'setMaxListeners', 0);
    if (emitters.length === 0) defaultMaxListeners = limit;
    for (const emitter of emitters) {
      if (typeof emitter.setMaxListeners === 'function') emitter.setMaxListeners(limit);
      else Object.assign(targetRegistry(emitter, 'eventTargets'), { limit, hasWarned: false });
    }
  },

  /** @param {any} emitter @param {Type} type */
  listenerCount: (emitter, type) => emitter.listenerCount?.(type) ?? listenersOf(emitter, type).length,

  /** @returns {unknown} */
  get EventEmitterAsyncResource() {
    return require('internal/events/async-resource').EventEmitterAsyncResource;
  },

  get defaultMaxListeners() {
    return defaultMaxListeners;
  },

  set defaultMaxListeners(limit) {
    validateNumber(limit, 'defaultMaxListeners', 0);
    defaultMaxListeners = limit;
  },

  get captureRejections() {
    return prototype[CAPTURES];
  },

  set captureRejections(captures) {
    validateBoolean(captures, 'EventEmitter.captureRejections');
    prototype[CAPTURES] = captures;
  },
};

Object.defineProperties(EventEmitter, Object.getOwnPropertyDescriptors(statics));
binding('process').adoptEmitter(EventEmitter);

/** @param {Type} type @returns {type is string} */
const isSignal = (type) => typeof type === 'string' && type.startsWith('SIG');

/** @param {Type} type @param {Listener} listener */
const watchSignal = (type, listener) =>
  isSignal(type) && require('internal/process/signals').watchSignal(type, listener);

/** @param {Type} type */
const unwatchSignal = (type) => isSignal(type) && require('internal/process/signals').unwatchSignal(type);

/** @param {any} warning */
const onWarning = (warning) => require('internal/process/warnings').print(warning);

binding('process').process.on('warning', onWarning).on('newListener', watchSignal).on('removeListener', unwatchSignal);

module.exports = /** @type {LegacyClass & typeof statics} */ (/** @type {unknown} */ (EventEmitter));
