// A socket as the loop sees it. core/node/handles/socket_watcher.hpp lists the events.

const native = binding('handles');
const { ipFamily } = require('internal/ip-address');
const { bindContext } = require('internal/runtime');

/** @typedef {{ address?: string, family?: string, port?: number }} Address */

const NO_PORT = -1;

/** @param {string} address @param {number} port @returns {Address} */
const addressOf = (address, port) => (port === NO_PORT ? {} : { address, family: `IPv${ipFamily(address)}`, port });

class Handle {
  /**
   * What to do on each event.
   * @type {Record<string, (value?: any) => void>}
   */
  on = {};
  /** The socket's number in the run, or 0 before there is one. */
  socket = 0;
  /** Whether the other end is a host outside the run. */
  isOutside = false;
  reading = false;
  bytesRead = 0;
  bytesWritten = 0;

  #number = 0;
  #isReferenced = true;
  #hear = bindContext((/** @type {string} */ event, /** @type {unknown} */ value) => this.on[event]?.(value));

  /**
   * Takes over a reference to `socket`. The trace shows it as `label`, waiting for `awaited`, unless that is empty.
   * @param {number} socket
   * @param {string} label
   * @param {string} awaited
   */
  attach(socket, label, awaited) {
    this.socket = socket;
    const tcpKind = label === 'server' ? 'TCPServerWrap' : 'TCPSocketWrap';
    this.#number = native.watch(socket, this.#hear, label, awaited, this.local.family ? tcpKind : 'PipeWrap');
    if (!this.#isReferenced) this.setReferenced(false);
    return this;
  }

  get local() {
    const [host, port = NO_PORT] = native.describe(this.socket) ?? [];
    return addressOf(host, port);
  }

  get remote() {
    const [, , host, port, isConnected] = native.describe(this.socket) ?? [];
    return addressOf(host, isConnected ? port : NO_PORT);
  }

  /** @param {(errorCode?: string) => void} callback */
  awaitConnection(callback) {
    this.on.connect = callback;
    native.awaitConnection(this.#number);
  }

  /** @param {boolean} reading */
  setReading(reading) {
    this.reading = reading;
    native.setReading(this.#number, reading);
  }

  /**
   * Calls back at once if the kernel has room for all of `bytes`, and otherwise from the loop.
   * @param {Uint8Array} bytes
   * @param {(errorCode?: string) => void} callback
   */
  write(bytes, callback) {
    const unsent = native.write(this.#number, bytes);
    if (typeof unsent === 'string') return callback(unsent);
    this.bytesWritten += bytes.length;
    if (unsent === 0) return callback();
    this.on.written = (code) => {
      delete this.on.written;
      callback(code);
    };
    return undefined;
  }

  /** @param {() => void} callback */
  shutDown(callback) {
    this.on.shutdown = () => callback();
    native.shutDown(this.#number);
  }

  /**
   * While bytes are being dealt with, has `callback` run after the next checkpoint. Gives false if it is closed.
   * @param {() => void} callback
   */
  goOnAfterCheckpoint(callback) {
    this.on.more = callback;
    return native.askForMore(this.#number) === undefined;
  }

  /** @param {boolean} isReferenced */
  setReferenced(isReferenced) {
    this.#isReferenced = isReferenced;
    native.setReferenced(this.#number, isReferenced);
  }

  /**
   * Names it in the trace after the first of `listeners` that is the program's.
   * @param {Function[]} listeners
   */
  nameAfter(listeners) {
    for (const listener of listeners.toReversed()) native.nameHandle(this.#number, listener);
  }

  /** The socket with one more reference, for another thread or process. @returns {number} */
  share() {
    return native.share(this.#number);
  }

  /**
   * @param {() => void} [callback] Runs in the close phase.
   * @param {boolean} [resets]
   */
  close(callback, resets = false) {
    // libuv has a handle to close even before there is a socket.
    if (this.#number === 0) this.attach(native.open(), 'socket', '');
    const { written } = this.on;
    this.on = {
      close() {
        written?.();
        callback?.();
      },
    };
    if (resets) native.resetOnClose(this.#number);
    native.close(this.#number, callback !== undefined);
  }
}

/**
 * Names the running callback in the trace after the program's listener for an event that it is about to emit.
 * @param {any} emitter
 * @param {string} type
 */
function nameAfterListener(emitter, type) {
  for (const listener of emitter.listeners(type)) native.nameCallback(listener, type === 'listening');
}

/**
 * @param {any} emitter
 * @param {string} type
 * @param {unknown[]} args
 * @returns {boolean}
 */
function emitNamed(emitter, type, ...args) {
  nameAfterListener(emitter, type);
  return emitter.emit(type, ...args);
}

module.exports = { Handle, emitNamed, nameAfterListener };
