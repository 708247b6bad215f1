// The IPC channel between a parent and a forked child. Each side gets `send`, `disconnect` and their events.
// https://nodejs.org/docs/latest-v22.x/api/child_process.html#subprocesssendmessage-sendhandle-options-callback

const { nextTick, process } = binding('process');
const rules = binding('profile').threads;
const { coded } = require('internal/child_process/options');
const { fail, validateObject } = require('internal/validators');
const { Endpoint, packPlain, unpackWith } = require('internal/worker/endpoint');

/** @import { Parcel } from '../worker/endpoint.js' */

/** Node keeps these to itself. @param {any} message */
const isInternal = (message) => typeof message?.cmd === 'string' && /^NODE_./.test(message.cmd);

class Channel {
  #target;
  #isAdvanced;
  #isReading = false;
  /** The messages that came before any listener. @type {unknown[][]} */
  #early = [];

  /**
   * @param {any} target A child, or `process`.
   * @param {number} port
   * @param {string | undefined} serialization
   * @param {() => void} [onEnd] The other side has closed the channel.
   */
  constructor(target, port, serialization, onEnd) {
    this.#target = target;
    this.#isAdvanced = serialization === 'advanced';
    this.endpoint = new Endpoint(port, 'channel', {
      onParcel: (parcel) => this.#onParcel(parcel),
      onEnd: () => {
        this.#disconnect();
        this.endpoint.close();
        onEnd?.();
      },
    });
    this.endpoint.setReceiving(true);
    target.on('newListener', (/** @type {unknown} */ type) => this.#onNewListener(type));
    target.channel = { ref: () => this.setReferenced(true), unref: () => this.setReferenced(false), fd: 3 };
    target.send = (/** @type {unknown} */ message, /** @type {any[]} */ ...rest) => this.#send(message, rest);
    target.connected = true;
    target.disconnect = () => this.#disconnect();
  }

  /** Whether the program has chosen if the channel keeps it alive. */
  isChosen = false;

  /** @param {boolean} isReferenced */
  setReferenced(isReferenced) {
    this.isChosen = true;
    this.endpoint.setReferenced(isReferenced);
  }

  /**
   * One read takes every message that has arrived, and each is then emitted from a tick.
   * @param {Parcel} parcel
   */
  #onParcel(parcel) {
    const { json, value, handle } = unpackWith(parcel);
    const message = json === undefined ? value : JSON.parse(json);
    /** @param {unknown} [received] */
    const queue = (received) => {
      const emitMessage = () => this.#emit(message, received);
      if (this.#target.channel) nextTick(emitMessage);
    };
    if (handle) require('internal/child_process/handles').receiveHandle(handle, queue);
    else queue();
    if (this.#isReading) return;
    this.#isReading = true;
    this.endpoint.drain();
    this.#isReading = false;
  }

  /** @param {unknown} message @param {unknown} handle */
  #emit(message, handle) {
    if (isInternal(message)) this.#target.emit('internalMessage', message, handle);
    else if (this.#target.listenerCount('message') > 0) this.#target.emit('message', message, handle);
    else if (rules.keepsEarlyMessages) this.#early.push([message, handle]);
  }

  /** @param {unknown} type */
  #onNewListener(type) {
    const emitEarlyMessages = () => {
      if (!this.#target.channel || this.#target.listenerCount('message') === 0) return;
      for (const args of this.#early.splice(0)) this.#target.emit('message', ...args);
    };
    if (type === 'message' && this.#early.length > 0) nextTick(emitEarlyMessages);
  }

  /** @param {any} message @param {any[]} rest A handle, options and a callback, any of which may be left out. */
  #send(message, rest) {
    const last = rest.findIndex((argument) => typeof argument === 'function');
    const [handle, options] = last < 0 ? rest : rest.slice(0, last);
    const callback = rest[last];
    if (options !== undefined) validateObject(options, 'options');
    /** @param {Error} error */
    const failWith = (error) => {
      const reportSendError = () => this.#target.emit('error', error);
      nextTick(callback ?? reportSendError, error);
    };
    if (!this.#target.connected) {
      failWith(coded(Error, 'ERR_IPC_CHANNEL_CLOSED', 'Channel closed'));
      return false;
    }
    if (message === undefined) fail('ERR_MISSING_ARGS', 'message');
    const types = ['string', 'object', 'number', 'boolean'];
    if (!types.includes(typeof message)) fail('ERR_INVALID_ARG_TYPE', 'message', types, message);

    const envelope = this.#isAdvanced ? { value: message } : { json: JSON.stringify(message) ?? 'null' };
    if (handle)
      Object.assign(envelope, { handle: require('internal/child_process/handles').sendHandle(handle, options) });
    const appearance =
      message?.cmd === 'NODE_CLUSTER'
        ? { step: 'cluster.sends', label: `${message.act}` }
        : { step: 'ipc.sent', value: message };
    if (!this.endpoint.post(packPlain(envelope), appearance)) {
      failWith(require('internal/child_process/options').spawnError('EPIPE', 'write'));
    } else if (callback) {
      nextTick(callback, null);
    }
    return true;
  }

  #disconnect() {
    const target = this.#target;
    if (!target.connected) {
      target.emit('error', coded(Error, 'ERR_IPC_DISCONNECTED', 'IPC channel is already disconnected'));
      return;
    }
    Object.assign(target, { connected: false, channel: null });
    const closeChannel = () => {
      binding('threads').takeTurn();
      this.endpoint.close();
      target.emit('disconnect');
    };
    nextTick(closeChannel);
  }
}

/**
 * The child's side, which keeps it alive only while it listens.
 * @param {number} port
 * @param {string} [serialization]
 */
function attachToProcess(port, serialization) {
  const channel = new Channel(process, port, serialization);
  let listeners = 0;
  /** @param {number} change */
  const count = (change) => (/** @type {unknown} */ type) => {
    if (type !== 'message' && type !== 'disconnect') return;
    listeners += change;
    if (!channel.isChosen) channel.endpoint.setReferenced(listeners > 0);
    channel.endpoint.show('IPC channel', 'ipc.listens');
  };
  process.on('newListener', count(1));
  process.on('removeListener', count(-1));
}

module.exports = { Channel, attachToProcess };
