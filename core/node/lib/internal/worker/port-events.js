// The events of a port, which takes listeners both as an EventTarget and as an EventEmitter.

const { reportError, watchListenerResult } = require('internal/runtime');
const { Event, EventTarget, registryOf } = require('web/event-target');
const { defineInterface, inspectBy } = require('web/interface');

/** https://html.spec.whatwg.org/multipage/comms.html#the-messageevent-interface */
class MessageEvent extends Event {
  #fields;

  /** @param {unknown} type @param {Record<string, any> | null} [options] */
  constructor(type, options = undefined) {
    super(type, options);
    const { data = null, origin = '', lastEventId = '', source = null, ports = [] } = options ?? {};
    this.#fields = {
      data,
      origin: `${origin}`,
      lastEventId: `${lastEventId}`,
      source,
      ports: Object.freeze([...ports]),
    };
  }

  get data() {
    return this.#fields.data;
  }

  get origin() {
    return this.#fields.origin;
  }

  get lastEventId() {
    return this.#fields.lastEventId;
  }

  get source() {
    return this.#fields.source;
  }

  get ports() {
    return this.#fields.ports;
  }
}

defineInterface(MessageEvent);
inspectBy(MessageEvent, ['type', 'defaultPrevented', 'cancelable', 'timeStamp']);

/**
 * The value that each event was made for.
 * @type {WeakMap<object, unknown>}
 */
const valuesOf = new WeakMap();

/** A listener that was added with `on`. It gets the value, where the others get an event. */
class ValueListener {
  /** @param {object} target @param {Function} listener */
  constructor(target, listener) {
    this.target = target;
    this.listener = listener;
  }

  /** @param {object} event */
  handleEvent(event) {
    return this.listener.call(this.target, valuesOf.has(event) ? valuesOf.get(event) : event);
  }
}

/**
 * Calls `listener` as an EventTarget does: what it throws is raised from a tick.
 * @param {() => unknown} listener
 */
function guarded(listener) {
  try {
    watchListenerResult(listener());
  } catch (error) {
    reportError(error);
  }
}

/**
 * Tells the listeners of `type`. An event is made only if one of them wants it.
 * @param {EventTarget} target
 * @param {string} type
 * @param {unknown} value
 * @param {object[]} [ports]
 */
function announce(target, type, value, ports = []) {
  const listeners = registryOf(target).of(type);
  const present = [...listeners];
  if (present.every(({ callback }) => callback instanceof ValueListener)) {
    for (const entry of present) {
      if (!listeners.has(entry)) continue;
      if (entry.once) listeners.delete(entry);
      guarded(() => entry.callback.listener.call(target, value));
    }
    return;
  }
  const event = type === 'message' ? new MessageEvent(type, { data: value, ports }) : new Event(type);
  valuesOf.set(event, value);
  target.dispatchEvent(event);
}

/** @param {object} target @param {string} type @param {Function} listener */
function findListener(target, type, listener) {
  return [...registryOf(target).of(type)].find(({ callback }) => callback.listener === listener)?.callback;
}

/** https://nodejs.org/docs/latest-v22.x/api/events.html#class-nodeeventtarget */
class NodeEventTarget extends EventTarget {
  /** @type {Set<string>} */
  #types = new Set();

  /** @param {string} type @param {Function} listener @param {boolean} once */
  #add(type, listener, once) {
    if (typeof listener !== 'function') this.addEventListener(type, listener, { once });
    else if (!findListener(this, type, listener))
      this.addEventListener(type, new ValueListener(this, listener), { once });
    this.#types.add(type);
    return this;
  }

  /** @param {string} type @param {Function} listener */
  on(type, listener) {
    return this.#add(type, listener, false);
  }

  /** @param {string} type @param {Function} listener */
  addListener(type, listener) {
    return this.#add(type, listener, false);
  }

  /** @param {string} type @param {Function} listener */
  once(type, listener) {
    return this.#add(type, listener, true);
  }

  /** @param {string} type @param {Function} listener */
  off(type, listener) {
    this.removeEventListener(type, findListener(this, type, listener) ?? listener);
    return this;
  }

  /** @param {string} type @param {Function} listener */
  removeListener(type, listener) {
    return this.off(type, listener);
  }

  /** As in Node, a port does not notice this, and stays referenced. @param {string} [type] */
  removeAllListeners(type) {
    for (const name of type === undefined ? this.eventNames() : [type]) registryOf(this).of(name).clear();
    return this;
  }

  /** @param {string} type @param {unknown} value */
  emit(type, value) {
    const hadListeners = this.listenerCount(type) > 0;
    announce(this, type, value);
    return hadListeners;
  }

  /** @param {string} type */
  listenerCount(type) {
    return registryOf(this).of(type).size;
  }

  eventNames() {
    return [...new Set(['message', ...this.#types])].filter((type) => this.listenerCount(type) > 0);
  }

  getMaxListeners() {
    return registryOf(this).limit;
  }

  /** @param {number} limit */
  setMaxListeners(limit) {
    registryOf(this).limit = limit;
    return this;
  }
}

module.exports = { MessageEvent, NodeEventTarget, announce, guarded };
