// MessageChannel and BroadcastChannel. https://nodejs.org/docs/latest-v22.x/api/worker_threads.html#class-messageport

const { create } = binding('ports');
const { kindOf } = binding('inspect');
const { Endpoint, packPlain, unpackWith } = require('internal/worker/endpoint');
const { MessageEvent, NodeEventTarget, announce } = require('internal/worker/port-events');
const { Event, EventTarget, defineEventHandler, registryOf } = require('web/event-target');
const { defineInterface } = require('web/interface');
const { cloneError, serialize, uncloneables } = require('web/structured-clone');

/** @import { Parcel } from '../internal/worker/endpoint.js' */

const INSPECT = Symbol.for('nodejs.util.inspect.custom');
const ADOPTING = Symbol('adopting');

/** @type {WeakMap<object, InstanceType<typeof Endpoint>>} */
const endpoints = new WeakMap();

/** What `markAsUntransferable` was given. */
const untransferables = new WeakSet();

/** @param {string} code @param {string} message */
const typeError = (code, message) => require('internal/errors').nativeError(TypeError, code, message);

/** @param {any} given A list, or options with one. @returns {any[]} */
function readTransferList(given) {
  if (given === undefined || given === null) return [];
  if (typeof given === 'object' && given[Symbol.iterator]) return [...given];
  if (typeof given !== 'object')
    throw typeError('ERR_INVALID_ARG_TYPE', 'Optional transferList argument must be an iterable');
  if (given.transfer === undefined || given.transfer?.[Symbol.iterator]) return [...(given.transfer ?? [])];
  throw typeError('ERR_INVALID_ARG_TYPE', 'Optional options.transfer argument must be an iterable');
}

/**
 * Copies `value` out of this thread. What is in `transfer` moves instead.
 * @param {unknown} value
 * @param {unknown} [transfer]
 * @param {object} [source] The port that it is posted on.
 * @returns {Parcel}
 */
function pack(value, transfer, source) {
  const list = readTransferList(transfer);
  for (const [index, item] of list.entries()) {
    if (untransferables.has(item) || item?.detached) throw cloneError('Cannot transfer object of unsupported type.');
    if (kindOf(item) === 'ArrayBuffer') continue;
    if (/^(Readable|Writable|Transform)Stream$|^FileHandle$/.test(item?.constructor?.name)) {
      binding('host').refuse(`transferring a ${item.constructor.name}`, 'a MessagePort');
    }
    if (!(item instanceof MessagePort)) throw cloneError('Found invalid value in transferList.');
    if (item === source) throw cloneError('Transfer list contains source port');
    if (endpoints.get(item).isClosed) throw cloneError('MessagePort in transfer list is already detached');
    if (list.indexOf(item) < index) throw cloneError('Transfer list contains duplicate MessagePort');
  }
  const { text, buffers, handles } = serialize(value, list);
  return [text, buffers, handles.map((/** @type {object} */ port) => endpoints.get(port).detach())];
}

/**
 * The value in a parcel, and the ports that came with it.
 * @param {Parcel} parcel
 */
function unpack(parcel) {
  const ports = parcel[2].map((port) => adoptPort(port));
  return { value: unpackWith(parcel, ports), ports };
}

/** @param {object} target @param {object} fields @param {number} depth @param {object} options */
const inspectAs = (target, fields, depth, options) =>
  require('internal/inspect').inspectAs(target, fields, depth, options);

class MessagePort extends NodeEventTarget {
  #endpoint;
  #label;
  /** @type {Function | null} */
  #onmessage = null;
  /** @param {object} event */
  #callOnmessage = (event) => this.#onmessage(event);

  /** @param {symbol} key @param {number} port @param {string} label */
  constructor(key, port, label) {
    if (key !== ADOPTING) throw typeError('ERR_CONSTRUCT_CALL_INVALID', 'Constructor cannot be called');
    super();
    this.#label = label;
    this.#endpoint = new Endpoint(port, 'port', {
      onParcel: (parcel) => {
        const { value, ports } = unpack(parcel);
        announce(this, 'message', value, ports);
      },
      onClose: () => this.listenerCount('close') > 0 && this.dispatchEvent(new Event('close')),
    });
    endpoints.set(this, this.#endpoint);
    uncloneables.set(this, 'Object that needs transfer was found in message but not listed in transferList');
    registryOf(this).watch('message', (/** @type {boolean} */ hasListeners) => {
      this.#endpoint.setReferenced(hasListeners);
      if (hasListeners) this.start();
      else this.#endpoint.setReceiving(false);
    });
  }

  /** @param {unknown} value @param {unknown} [transfer] */
  postMessage(value, transfer = undefined) {
    if (arguments.length === 0) throw typeError('ERR_MISSING_ARGS', 'Not enough arguments to MessagePort.postMessage');
    const parcel = pack(value, transfer, this);
    if (!this.#endpoint.isClosed) this.#endpoint.post(parcel, { step: 'port.posted', value });
  }

  get onmessage() {
    return this.#onmessage;
  }

  /** Clearing it removes the listener, so that the port no longer keeps the thread alive. */
  set onmessage(handler) {
    this.#onmessage = typeof handler === 'function' ? handler : null;
    if (this.#onmessage) this.addEventListener('message', this.#callOnmessage);
    else this.removeEventListener('message', this.#callOnmessage);
  }

  start() {
    this.#endpoint.show(this.#label, 'port.listens');
    this.#endpoint.setReceiving(true);
  }

  /** @param {Function} [callback] */
  close(callback = undefined) {
    if (typeof callback === 'function') this.once('close', callback);
    this.#endpoint.close();
  }

  ref() {
    this.#endpoint.setReferenced(true);
  }

  unref() {
    this.#endpoint.setReferenced(false);
  }

  hasRef() {
    return this.#endpoint.isReferenced && !this.#endpoint.isClosed;
  }

  /** @param {number} depth @param {object} options */
  [INSPECT](depth, options) {
    const { isClosed, isReferenced } = this.#endpoint;
    return inspectAs(this, isClosed ? { active: false } : { active: true, refed: isReferenced }, depth, options);
  }
}

/** @param {number} port @param {string} [label] Its name in the trace. */
const adoptPort = (port, label = 'MessagePort') => new MessagePort(ADOPTING, port, label);

class MessageChannel {
  constructor() {
    const first = create();
    this.port1 = adoptPort(first, 'port1');
    this.port2 = adoptPort(first + 1, 'port2');
  }
}

class BroadcastChannel extends EventTarget {
  #name;
  #endpoint;

  /** @param {unknown} name */
  constructor(name) {
    if (arguments.length === 0) require('internal/validators').fail('ERR_MISSING_ARGS', 'name');
    super();
    this.#name = `${name}`;
    this.#endpoint = new Endpoint(create(this.#name), 'hidden', {
      onParcel: (parcel) => this.#endpoint.isClosed || announce(this, 'message', unpackWith(parcel)),
    });
    endpoints.set(this, this.#endpoint);
    this.#endpoint.setReferenced(true);
    this.#endpoint.show(this.#name, 'port.joins');
    this.#endpoint.setReceiving(true);
  }

  get name() {
    return this.#name;
  }

  /** @param {unknown} value */
  postMessage(value) {
    if (arguments.length === 0) require('internal/validators').fail('ERR_MISSING_ARGS', 'message');
    if (this.#endpoint.isClosed) {
      throw new (require('web/dom-exception').DOMException)('BroadcastChannel is closed.', 'InvalidStateError');
    }
    this.#endpoint.post(packPlain(value), { step: 'port.posted', value });
  }

  close() {
    this.#endpoint.setReceiving(false);
    this.#endpoint.close();
  }

  ref() {
    this.#endpoint.setReferenced(true);
    return this;
  }

  unref() {
    this.#endpoint.setReferenced(false);
    return this;
  }

  /** @param {number} depth @param {object} options */
  [INSPECT](depth, options) {
    return inspectAs(this, { name: this.#name, active: !this.#endpoint.isClosed }, depth, options);
  }
}

/** @param {object} port */
function receiveMessageOnPort(port) {
  const endpoint = endpoints.get(port);
  if (!endpoint) throw typeError('ERR_INVALID_ARG_TYPE', 'The "port" argument must be a MessagePort instance');
  const parcel = endpoint.take();
  return parcel && { message: unpack(parcel).value };
}

defineEventHandler(MessagePort.prototype, 'messageerror');
defineEventHandler(BroadcastChannel.prototype, 'message');
defineEventHandler(BroadcastChannel.prototype, 'messageerror');
defineInterface(BroadcastChannel);

module.exports = {
  BroadcastChannel,
  MessageChannel,
  MessageEvent,
  MessagePort,
  adoptPort,
  pack,
  receiveMessageOnPort,
  unpack,
  untransferables,
};
