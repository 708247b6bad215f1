// One end of a channel between threads, beneath MessagePort, a Worker's own ports and a child's IPC.

const { setReferenced } = binding('handles');
const ports = binding('ports');
const { takeTurn } = binding('threads');
const { deserialize, serialize } = require('web/structured-clone');

/**
 * @typedef {[text: string, buffers: ArrayBufferLike[], ports: number[]]} Parcel
 *
 * @typedef {object} Receiver
 * @property {(parcel: Parcel) => void} onParcel
 * @property {() => void} [onEnd] The other end has closed. Without this, this end closes too.
 * @property {() => void} [onClose]
 *
 * @typedef {object} Appearance How the trace shows a message.
 * @property {string} step The key of the step that posts it.
 * @property {unknown} [value] What its chip previews.
 * @property {string} [label] Its chip's name otherwise.
 */

class Endpoint {
  #handle;
  #isShown = false;
  isReferenced = false;
  /** Whether it has been closed, or handed to another thread. */
  isClosed = false;

  /**
   * @param {number} port
   * @param {'port' | 'hidden' | 'channel'} kind
   * @param {Receiver} receiver
   */
  constructor(port, kind, { onParcel, onEnd = () => this.close(), onClose }) {
    /** @param {string} event @param {Parcel} parcel */
    const listener = (event, parcel) =>
      event === 'message' ? onParcel(parcel) : event === 'end' ? onEnd() : onClose?.();
    this.#handle = ports.watch(port, listener, kind);
  }

  /**
   * Gives whether the other end is still open.
   * @param {Parcel} parcel
   * @param {Appearance} [appearance]
   * @returns {boolean}
   */
  post([text, buffers, moved], appearance) {
    takeTurn();
    const { step, value, label } = appearance ?? {};
    return ports.post(this.#handle, text, buffers, moved, step, value, label) === true;
  }

  /**
   * The oldest message, without waiting for the loop.
   * @returns {Parcel | undefined}
   */
  take() {
    takeTurn();
    return ports.receive(this.#handle, 'port.taken');
  }

  /** Delivers every message that has arrived, now. */
  drain() {
    ports.drain(this.#handle);
  }

  /** @param {boolean} isReceiving */
  setReceiving(isReceiving) {
    ports.setReceiving(this.#handle, isReceiving);
  }

  /** @param {boolean} isReferenced */
  setReferenced(isReferenced) {
    this.isReferenced = isReferenced;
    setReferenced(this.#handle, isReferenced);
  }

  /**
   * Lists it among what its thread waits for, once.
   * @param {string} label
   * @param {string} step
   */
  show(label, step) {
    if (this.#isShown || this.isClosed) return;
    this.#isShown = true;
    ports.show(this.#handle, label, step);
    this.setReferenced(this.isReferenced);
  }

  close() {
    this.isClosed = true;
    ports.close(this.#handle, false);
  }

  /**
   * Gives up the port, for another thread to take.
   * @returns {number}
   */
  detach() {
    this.isClosed = true;
    return ports.close(this.#handle, true);
  }
}

/**
 * A parcel of a value that holds no ports.
 * @param {unknown} value
 * @returns {Parcel}
 */
function packPlain(value) {
  const { text, buffers } = serialize(value);
  return [text, buffers, []];
}

/** @param {Parcel} parcel @param {object[]} [handles] The objects that stand for its ports. */
const unpackWith = ([text, buffers], handles = []) => deserialize({ text, buffers, handles });

module.exports = { Endpoint, packPlain, unpackWith };
