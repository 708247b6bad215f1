// https://dom.spec.whatwg.org/#interface-event

const { defineInterface, inspectBy, requireArguments } = require('web/interface');

const PHASES = { NONE: 0, CAPTURING_PHASE: 1, AT_TARGET: 2, BUBBLING_PHASE: 3 };

/** What dispatching reads and changes in an event. */
class DispatchState {
  /** @type {object | null} */
  target = null;
  /** @type {object | null} */
  currentTarget = null;
  /** In a browser, the targets on its way. @type {object[]} */
  path = [];
  phase = PHASES.NONE;
  isTrusted = false;
  isCanceled = false;
  stopsPropagation = false;
  stopsImmediately = false;
  inPassiveListener = false;
}

/** @type {WeakMap<object, DispatchState>} */
const states = new WeakMap();

/**
 * The dispatch state of `event`; undefined for anything else.
 * @param {object} event
 */
const dispatchStateOf = (event) => states.get(event);

class Event {
  #type;
  #bubbles;
  #cancelable;
  #composed;
  #timeStamp = require('internal/runtime').now();
  #state = new DispatchState();

  /**
   * @param {unknown} type
   * @param {{ bubbles?: boolean, cancelable?: boolean, composed?: boolean } | null} [options]
   */
  constructor(type, options = undefined) {
    requireArguments(arguments.length, 'type');
    if (options !== undefined && options !== null) require('internal/validators').validateObject(options, 'options');
    this.#type = `${type}`;
    this.#bubbles = Boolean(options?.bubbles);
    this.#cancelable = Boolean(options?.cancelable);
    this.#composed = Boolean(options?.composed);
    states.set(this, this.#state);
  }

  stopImmediatePropagation() {
    this.#state.stopsPropagation = true;
    this.#state.stopsImmediately = true;
  }

  stopPropagation() {
    this.#state.stopsPropagation = true;
  }

  preventDefault() {
    if (this.#cancelable && !this.#state.inPassiveListener) this.#state.isCanceled = true;
  }

  composedPath() {
    return this.currentTarget ? [this.currentTarget] : [];
  }

  get target() {
    return this.#state.target;
  }

  get currentTarget() {
    return this.#state.currentTarget;
  }

  get srcElement() {
    return this.#state.target;
  }

  get type() {
    return this.#type;
  }

  get cancelable() {
    return this.#cancelable;
  }

  get defaultPrevented() {
    return this.#state.isCanceled;
  }

  get timeStamp() {
    return this.#timeStamp;
  }

  get returnValue() {
    return !this.#state.isCanceled;
  }

  get bubbles() {
    return this.#bubbles;
  }

  get composed() {
    return this.#composed;
  }

  get eventPhase() {
    return this.#state.phase;
  }

  get cancelBubble() {
    return this.#state.stopsPropagation;
  }

  set cancelBubble(value) {
    if (value) this.stopPropagation();
  }

  get isTrusted() {
    return this.#state.isTrusted;
  }
}

class CustomEvent extends Event {
  #detail;

  /**
   * @param {unknown} type
   * @param {{ detail?: unknown, cancelable?: boolean } | null} [options]
   */
  constructor(type, options = undefined) {
    requireArguments(arguments.length, 'type');
    super(type, options);
    this.#detail = options?.detail ?? null;
  }

  get detail() {
    return this.#detail;
  }
}

/**
 * Marks `event` as fired by the runtime.
 * @template {Event} T
 * @param {T} event
 */
function trusted(event) {
  Object.assign(states.get(event) ?? {}, { isTrusted: true });
  return event;
}

defineInterface(Event, PHASES);
defineInterface(CustomEvent);
inspectBy(Event, ['type', 'defaultPrevented', 'cancelable', 'timeStamp']);

module.exports = { CustomEvent, Event, PHASES, dispatchStateOf, trusted };
