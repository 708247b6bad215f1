// https://html.spec.whatwg.org/multipage/web-messaging.html

const page = binding('page');
const { EventTarget, defineEventHandler, fire, handlerOf, setHandler } = require('browser/event-target');
const { MessageEvent } = require('browser/events');
const { fail, requireCount } = require('browser/failures');
const { defineInterface } = require('web/interface');

const CONSTRUCTOR_KEY = Symbol('MessagePort');

/** One end of a channel. It outlives a port that is transferred. */
class Endpoint {
  static count = 0;
  source = page.FIRST_PORT + Endpoint.count++;
  /** @type {Endpoint | undefined} */
  peer;
  /** @type {MessagePort | undefined} */
  port;
  isStarted = false;
  /** The tasks of the messages that have not been delivered. @type {Set<Ticket>} */
  inbox = new Set();
  /** Those that are not queued yet. @type {Ticket[]} */
  held = [];

  /** Chromium queues the first message at once, and those behind it only when one has been delivered. */
  release(count = Infinity) {
    if (this.isStarted) for (const ticket of this.held.splice(0, count)) page.releaseTask(ticket);
  }

  /** @param {object} fields Of the event. */
  receive(fields) {
    const deliver = () => {
      fire(this.port, new MessageEvent('message', fields));
      this.inbox.delete(ticket);
      this.release();
    };
    const isNext = this.isStarted && this.inbox.size === 0;
    const ticket = isNext
      ? page.queueTask(this.source, 'message', deliver)
      : page.holdTask(this.source, 'message', 'MessagePort', deliver);
    if (!isNext) this.held.push(ticket);
    this.inbox.add(ticket);
  }
}

/** Moves a port's end to a new port. @type {(port: MessagePort) => MessagePort} */
let transferPort;

/**
 * The `data` and `ports` that a receiver gets.
 * @param {string} method
 * @param {unknown} message
 * @param {Iterable<any>} [transfer]
 */
function pack(method, message, transfer = []) {
  const list = [...transfer];
  const isPrimitive = Object(message) !== message && typeof message !== 'symbol';
  if (isPrimitive && list.length === 0) return { data: message, ports: [] };

  const { deserialize, serialize } = require('web/structured-clone');
  let serialized;
  try {
    serialized = serialize(message, list);
  } catch (error) {
    if (error?.name !== 'DataCloneError') throw error;
    fail(method, error.message, error.name);
  }
  if (!serialized.handles.every((/** @type {unknown} */ handle) => handle instanceof MessagePort)) {
    fail(method, 'Value at index 0 does not have a transferable type.', 'DataCloneError');
  }
  const ports = serialized.handles.map(transferPort);
  return { data: deserialize({ ...serialized, handles: ports }), ports };
}

class MessagePort extends EventTarget {
  /** Absent once the port is closed or transferred. @type {Endpoint | undefined} */
  #end;

  /** @param {symbol} key @param {Endpoint | undefined} end */
  constructor(key, end) {
    if (key !== CONSTRUCTOR_KEY) fail('MessagePort', 'Illegal constructor');
    super();
    this.#end = end;
    if (end) Object.assign(end, { port: this, isStarted: false });
  }

  static {
    transferPort = (port) => {
      const moved = new MessagePort(CONSTRUCTOR_KEY, port.#end);
      port.#end = undefined;
      return moved;
    };
  }

  /** @param {unknown} message @param {any} [transfer] */
  postMessage(message, transfer = undefined) {
    const method = 'MessagePort.postMessage';
    requireCount(method, arguments.length, 1);
    const fields = pack(method, message, Array.isArray(transfer) ? transfer : transfer?.transfer);
    this.#end?.peer?.receive(fields);
  }

  start() {
    if (!this.#end || this.#end.isStarted) return;
    this.#end.isStarted = true;
    this.#end.release(1);
  }

  /** What this port has sent still arrives. What was sent to it does not. */
  close() {
    const end = this.#end;
    this.#end = undefined;
    if (end?.peer) end.peer.peer = undefined;
    for (const ticket of end?.inbox ?? []) page.cancelTask(ticket);
    end?.inbox.clear();
  }

  get onmessage() {
    return handlerOf(this, 'message');
  }

  set onmessage(handler) {
    setHandler(this, 'message', handler);
    this.start();
  }
}

class MessageChannel {
  #ports;

  constructor() {
    const ends = [new Endpoint(), new Endpoint()];
    [ends[0].peer, ends[1].peer] = ends.toReversed();
    this.#ports = ends.map((end) => new MessagePort(CONSTRUCTOR_KEY, end));
  }

  get port1() {
    return this.#ports[0];
  }

  get port2() {
    return this.#ports[1];
  }
}

/** @param {unknown} message @param {any} [target] An origin, or options. @param {Iterable<unknown>} [transfer] */
function postMessage(message, target = undefined, transfer = undefined) {
  const method = 'Window.postMessage';
  requireCount(method, arguments.length, 1);
  const options = typeof target === 'string' ? { targetOrigin: target, transfer } : (target ?? {});
  const { targetOrigin = '/' } = options;
  const origin = page.address.slice(0, -1);
  const isForAnyone = targetOrigin === '*' || targetOrigin === '/';
  if (!isForAnyone && !require('web/url').URL.canParse(targetOrigin)) {
    fail(method, `Invalid target origin '${targetOrigin}' in a call to 'postMessage'.`, 'SyntaxError');
  }
  const fields = { ...pack(method, message, options.transfer), origin, source: globalThis };
  if (!isForAnyone && new (require('web/url').URL)(targetOrigin).origin !== origin) return;
  page.queueTask(page.POSTED_MESSAGE, 'message', () => fire(globalThis, new MessageEvent('message', fields)));
}

defineInterface(MessagePort);
defineInterface(MessageChannel);
defineEventHandler(MessagePort.prototype, 'messageerror');

module.exports = { MessageChannel, MessagePort, postMessage };
