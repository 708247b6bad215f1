// Listeners, and an event's way down a tree and back up. It stands in for `web/event-target`.
// https://dom.spec.whatwg.org/#interface-eventtarget

const page = binding('page');
const { fail, requireCount } = require('browser/failures');
const { CustomEvent, Event, PHASES, dispatchStateOf, trusted } = require('web/event');
const { defineInterface } = require('web/interface');

/** The method that gives the next target on an event's path. */
const PARENT = Symbol('parent');
/** The method that prepares a click's default action. It returns a function that is told whether to carry it out. */
const ACTIVATE = Symbol('activate');

const LOADING_EVENTS = /^(DOMContentLoaded|load|readystatechange|pageshow)$/;
/** Events that Chromium would fire by itself, and Loopline never does. */
const UNSIMULATED_EVENTS = /^((transition|animation)(run|start|iteration|end)|hashchange|popstate|toggle)$/;

/**
 * @typedef {object} Listener
 * @property {any} callback A function, or an object with `handleEvent`.
 * @property {boolean} [capture]
 * @property {boolean} [once]
 * @property {boolean} [passive]
 * @property {boolean} [isHandler] Whether an `onTYPE` attribute holds it.
 * @property {boolean} [isOwn] A library's own is not shown, cannot be stopped, and comes after the program's.
 * @property {AbortSignal} [signal]
 * @property {number} [chip] Its identity in the trace.
 */

/** @type {WeakMap<object, Map<string, Set<Listener>>>} */
const registries = new WeakMap();
/** Every type that has had a listener. @type {Set<string>} */
const heardTypes = new Set();
/** @type {Event | undefined} */
let currentEvent;

/** The live set of listeners. @param {object} target @param {string} type */
function listenersOf(target, type) {
  if (!registries.has(target)) registries.set(target, new Map());
  const byType = registries.get(target);
  if (!byType.has(type)) byType.set(type, new Set());
  return byType.get(type);
}

/** @param {any} target @param {string} type @param {Listener} listener @param {string} api */
function add(target, type, listener, api) {
  const loadsResource = /^(load|error)$/.test(type) && /^(img|iframe|link|script|video|audio)$/.test(target.localName);
  if (loadsResource || UNSIMULATED_EVENTS.test(type)) {
    binding('host').refuse(`the ${type} event${loadsResource ? ` of <${target.localName}>` : ''}`);
  }
  listenersOf(target, type).add(listener);
  heardTypes.add(type);
  listener.chip = listener.isOwn ? 0 : page.addListener(listener.callback, api, type);
  if (LOADING_EVENTS.test(type) && (target === globalThis || target.nodeType === 9))
    require('browser/loading').follow();
}

/** @param {object} target @param {string} type @param {Listener | undefined} listener */
function remove(target, type, listener) {
  if (listenersOf(target, type).delete(listener)) page.removeListener(listener.chip, false);
}

/** @param {object} target @param {string} type @param {unknown} callback @param {boolean} capture */
function find(target, type, callback, capture) {
  const matches = (/** @type {Listener} */ other) =>
    other.callback === callback && other.capture === capture && !other.isHandler;
  return [...listenersOf(target, type)].find(matches);
}

/** @param {Listener} listener @param {object} target @param {any} event */
function call({ callback, chip, isHandler, isOwn }, target, event) {
  if (isOwn) return callback(event);
  const isObject = typeof callback !== 'function';
  const method = isObject ? callback.handleEvent : callback;
  if (typeof method !== 'function') return;

  // `window.onerror` is older than events: it takes the fields one by one, and cancels with true.
  const isOnError = isHandler && target === globalThis && event.type === 'error' && 'lineno' in event;
  const values = isOnError ? [event.message, event.filename, event.lineno, event.colno, event.error] : [event];
  const outer = currentEvent;
  currentEvent = event;
  const result = page.callListener(chip, event.type, method, isObject ? callback : target, ...values);
  currentEvent = outer;
  if (isHandler && result === isOnError) event.preventDefault();
}

/** @param {object} target @param {Event} event @param {number} phase @param {boolean} capture */
function invoke(target, event, phase, capture) {
  const listeners = registries.get(target)?.get(event.type);
  const state = dispatchStateOf(event);
  if (!listeners) return;
  const isStopped = state.stopsPropagation;
  Object.assign(state, { currentTarget: target, phase });
  const due = [...listeners].filter((listener) => Boolean(listener.capture) === capture);
  for (const listener of [...due.filter(({ isOwn }) => !isOwn), ...due.filter(({ isOwn }) => isOwn)]) {
    if (!listeners.has(listener) || listener.signal?.aborted) continue;
    if (!listener.isOwn && (isStopped || state.stopsImmediately)) continue;
    if (listener.once) listeners.delete(listener);
    state.inPassiveListener = Boolean(listener.passive);
    call(listener, target, event);
    state.inPassiveListener = false;
    if (listener.once) page.removeListener(listener.chip, true);
  }
}

/**
 * https://dom.spec.whatwg.org/#concept-event-dispatch
 * @param {any} target
 * @param {any} event
 * @param {object} [shownTarget] What `event.target` is, if not `target`.
 */
function dispatch(target, event, shownTarget = target) {
  const state = dispatchStateOf(event);
  const path = [];
  for (let next = target; next; next = next[PARENT]?.(event)) path.push(next);
  Object.assign(state, { target: shownTarget, path, phase: PHASES.AT_TARGET });

  const isClick = event.type === 'click' && event instanceof require('browser/events').MouseEvent;
  const activated = isClick ? (event.bubbles ? path : [target]).find((node) => node[ACTIVATE]) : undefined;
  const finishActivation = activated?.[ACTIVATE](event);

  const ancestors = path.slice(1);
  for (const ancestor of ancestors.toReversed()) invoke(ancestor, event, PHASES.CAPTURING_PHASE, true);
  invoke(target, event, PHASES.AT_TARGET, true);
  invoke(target, event, PHASES.AT_TARGET, false);
  if (event.bubbles) for (const ancestor of ancestors) invoke(ancestor, event, PHASES.BUBBLING_PHASE, false);

  const atRest = { currentTarget: null, phase: PHASES.NONE, stopsPropagation: false, stopsImmediately: false };
  Object.assign(state, { ...atRest, path: [] });
  finishActivation?.(!state.isCanceled);
  return !state.isCanceled;
}

/** Dispatches an event of the browser's own. @param {object} target @param {Event | string} event */
const fire = (target, event, shownTarget = target) =>
  dispatch(target, trusted(typeof event === 'string' ? new Event(event) : event), shownTarget);

/** Without a receiver, each method acts on the window. */
class EventTarget {
  /** @param {unknown} type @param {any} callback @param {any} [options] */
  addEventListener(type, callback, options = undefined) {
    const method = 'EventTarget.addEventListener';
    requireCount(method, arguments.length, 2);
    if (callback === undefined || callback === null) return;
    if (Object(callback) !== callback) fail(method, "parameter 2 is not of type 'Object'.");
    const flags = Object(options) === options ? options : { capture: options };
    const { once, passive, signal } = flags;
    const [target, name, capture] = [this ?? globalThis, `${type}`, Boolean(flags.capture)];
    if (signal?.aborted || find(target, name, callback, capture)) return;
    const listener = { callback, capture, once, passive, signal };
    add(target, name, listener, 'addEventListener');
    if (signal) whenAborted(signal, () => remove(target, name, listener));
  }

  /** @param {unknown} type @param {unknown} callback @param {any} [options] */
  removeEventListener(type, callback, options = undefined) {
    requireCount('EventTarget.removeEventListener', arguments.length, 2);
    const capture = Boolean(Object(options) === options ? options.capture : options);
    const target = this ?? globalThis;
    remove(target, `${type}`, find(target, `${type}`, callback, capture));
  }

  /** @param {Event} event */
  dispatchEvent(event) {
    const method = 'EventTarget.dispatchEvent';
    requireCount(method, arguments.length, 1);
    const state = dispatchStateOf(event) ?? fail(method, "parameter 1 is not of type 'Event'.");
    if (state.phase !== PHASES.NONE) fail(method, 'The event is already being dispatched.', 'InvalidStateError');
    // A shared library marks a new event as trusted and sends it this way.
    if (state.target) state.isTrusted = false;
    return dispatch(this ?? globalThis, event);
  }
}

/** @param {AbortSignal} signal @param {() => void} callback */
const whenAborted = (signal, callback) => add(signal, 'abort', { callback, once: true, isOwn: true }, '');

/** @param {object} target @param {string} type */
const handlerListener = (target, type) => [...listenersOf(target, type)].find(({ isHandler }) => isHandler);

/** The value of an `onTYPE` attribute. @param {object} target @param {string} type */
const handlerOf = (target, type) => handlerListener(target, type)?.callback ?? null;

/** A handler keeps its place among the listeners. @param {object} target @param {string} type @param {unknown} value */
function setHandler(target, type, value) {
  const listener = handlerListener(target, type);
  if (typeof value !== 'function') return remove(target, type, listener);
  if (!listener) return add(target, type, { callback: value, isHandler: true }, `on${type}`);
  page.removeListener(listener.chip, true);
  Object.assign(listener, { callback: value, chip: page.addListener(value, `on${type}`, type) });
}

/** Adds the `onTYPE` attribute. @param {object} prototype @param {string} type */
function defineEventHandler(prototype, type) {
  Object.defineProperty(prototype, `on${type}`, {
    get() {
      return handlerOf(this, type);
    },
    set(value) {
      setHandler(this, type, value);
    },
    enumerable: true,
    configurable: true,
  });
}

Event.prototype.composedPath = function composedPath() {
  return [...dispatchStateOf(this).path];
};

function Window() {
  fail('Window', 'Illegal constructor');
}
Window.prototype = Object.setPrototypeOf(Object.getPrototypeOf(globalThis), EventTarget.prototype);
Object.defineProperty(Window.prototype, 'constructor', { value: Window, writable: true, configurable: true });
defineInterface(EventTarget);

const { addEventListener, dispatchEvent, removeEventListener } = EventTarget.prototype;

module.exports = {
  ACTIVATE,
  CustomEvent,
  Event,
  EventTarget,
  PARENT,
  Window,
  addEventListener,
  currentEvent: () => currentEvent,
  defineEventHandler,
  dispatch,
  dispatchEvent,
  fire,
  handlerOf,
  heardTypes,
  /** A page has no limit on listeners, so there is nothing to set. */
  registryOf: () => ({}),
  removeEventListener,
  setHandler,
  whenAborted,
};
