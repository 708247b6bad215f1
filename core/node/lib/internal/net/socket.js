// https://nodejs.org/docs/latest-v22.x/api/net.html#class-netsocket

const { nextTick } = binding('process');
const { clearTimeout, setUnrefTimeout } = binding('timers');
const { Buffer } = require('buffer');
const { legacyClass } = require('internal/legacy-class');
const { readArguments, toDelay } = require('internal/net/arguments');
const { netError, socketError } = require('internal/net/errors');
const { Handle, emitNamed, nameAfterListener } = require('internal/net/handle');
const { Duplex } = require('internal/streams/duplex');
const { validateFunction } = require('internal/validators');

const STATE = Symbol('socket');

/** A function that takes a socket's bytes before its stream does, and says whether it did. */
const INTERCEPT = Symbol('intercept');

/**
 * @this {any}
 * @param {any} [options] `handle` is an open Handle.
 * @returns {any}
 */
function Socket(options = {}) {
  if (!(this instanceof Socket)) return Reflect.construct(Socket, [options]);
  for (const name of ['fd', 'onread']) {
    if (options?.[name] !== undefined) binding('host').refuse(`the ${name} option of net.Socket`, 'net.connect');
  }
  /** @type {any} */
  const socket = this;
  Object.assign(socket, { connecting: false, _hadError: false, _handle: null, server: null, _server: null });
  // `traffic` is the latest handle, whose counts outlive it.
  socket[STATE] = { timer: undefined, traffic: undefined, remote: undefined, resets: false };
  const allowHalfOpen = Boolean(options?.allowHalfOpen);
  Duplex.call(socket, { ...options, allowHalfOpen, emitClose: false, autoDestroy: true, decodeStrings: false });
  socket.on('end', forbidLateWrites);
  if (!options?.handle) return undefined;

  adopt(socket, options.handle);
  if (options.pauseOnCreate) socket.readableFlowing = false;
  else if (options.readable !== false && !options.manualStart) socket.read(0);
}

/** @param {any} socket @param {InstanceType<typeof Handle>} handle */
function adopt(socket, handle) {
  socket._undestroy();
  socket._handle = socket[STATE].traffic = handle;
  socket[STATE].remote = undefined;
  handle.on.data = (/** @type {ArrayBuffer} */ bytes) => {
    restartTimer(socket);
    handle.bytesRead += bytes.byteLength;
    const chunk = Buffer.from(bytes);
    if (socket[INTERCEPT]?.(chunk)) return;
    if (socket.readableFlowing) nameAfterListener(socket, 'data');
    if (!socket.push(chunk)) handle.setReading(false);
  };
  handle.on.end = () => {
    restartTimer(socket);
    if (socket.readableEnded) return;
    socket.push(null);
    socket.read(0);
  };
  handle.on.error = (/** @type {string} */ code) => socket.destroy(socketError('read', code));
}

/** The timeout counts from the latest activity. @param {any} socket */
const restartTimer = (socket) => socket[STATE].timer?.refresh();

/** @this {any} */
function forbidLateWrites() {
  if (!this.allowHalfOpen) this.write = writeAfterEnd;
}

/** @this {any} @param {any[]} args */
function writeAfterEnd(...args) {
  if (!this.writableEnded) return Duplex.prototype.write.apply(this, args);
  const error = Object.assign(new Error('This socket has been ended by the other party'), { code: 'EPIPE' });
  if (typeof args.at(-1) === 'function') nextTick(args.at(-1), error);
  this.destroy(error);
  return false;
}

/** @param {{ chunk: any, encoding: string }} write @returns {Uint8Array} */
const bytesOf = ({ chunk, encoding }) => (typeof chunk === 'string' ? Buffer.from(chunk, encoding) : chunk);

/**
 * @param {any} socket
 * @param {Uint8Array} bytes
 * @param {(error?: unknown) => void} callback
 */
function send(socket, bytes, callback) {
  if (socket.connecting) {
    const giveUp = () => callback(netError('ERR_SOCKET_CLOSED_BEFORE_CONNECTION'));
    socket.once('close', giveUp).once('connect', () => send(socket.off('close', giveUp), bytes, callback));
  } else if (socket._handle) {
    restartTimer(socket);
    socket._handle.write(bytes, (/** @type {string | undefined} */ code) =>
      callback(code && socketError('write', code)),
    );
  } else {
    callback(netError('ERR_SOCKET_CLOSED'));
  }
}

/** @param {any} socket @returns {import('internal/net/handle').Address} */
function remoteOf(socket) {
  if (socket._handle && !socket.connecting) socket[STATE].remote ??= socket._handle.remote;
  return socket[STATE].remote ?? {};
}

/** @param {any} socket @param {boolean} isReferenced */
function setReferenced(socket, isReferenced) {
  if (socket._handle) socket._handle.setReferenced(isReferenced);
  else socket.once('connect', () => setReferenced(socket, isReferenced));
  return socket;
}

const Class = legacyClass(Socket, Duplex, {
  /** @param {any[]} args */
  connect(...args) {
    const { options, callback } = readArguments(args);
    if (callback) this.once('connect', callback);
    if (options.port === undefined && !options.path) {
      require('internal/validators').fail('ERR_MISSING_ARGS', ['options', 'port', 'path']);
    }
    delete this.write;
    if (!this._handle) adopt(this, new Handle());
    restartTimer(this);
    this.connecting = true;
    require('internal/net/connecting').startConnecting(this, options, () => restartTimer(this));
    return this;
  },

  _read() {
    if (this.pending) this.once('connect', () => this._read());
    else if (!this._handle.reading) this._handle.setReading(true);
  },

  /** @param {unknown} chunk @param {string} encoding @param {() => void} callback */
  _write(chunk, encoding, callback) {
    send(this, bytesOf({ chunk, encoding }), callback);
  },

  /** @param {{ chunk: unknown, encoding: string }[]} writes @param {() => void} callback */
  _writev(writes, callback) {
    send(this, Buffer.concat(writes.map(bytesOf)), callback);
  },

  /** @param {() => void} callback */
  _final(callback) {
    if (this.connecting) this.once('connect', () => this._final(callback));
    else if (this._handle) this._handle.shutDown(callback);
    else callback();
  },

  /** @param {unknown} error @param {Function} callback */
  _destroy(error, callback) {
    const handle = this._handle;
    this.connecting = false;
    this._handle = null;
    clearTimeout(this[STATE].timer);
    handle?.close(() => emitNamed(this, 'close', Boolean(error)), this[STATE].resets);
    callback(error);
    const emitClose = () => emitNamed(this, 'close');
    if (!handle) nextTick(emitClose);
    this._server?._forgetConnection();
  },

  destroySoon() {
    if (this.writable) this.end();
    if (this.writableFinished) this.destroy();
    else this.once('finish', this.destroy);
  },

  resetAndDestroy() {
    if (this.connecting) return this.once('connect', this.resetAndDestroy);
    this[STATE].resets = this._handle !== null;
    return this.destroy(this._handle ? undefined : netError('ERR_SOCKET_CLOSED'));
  },

  /** @param {number} milliseconds @param {Function} [callback] */
  setTimeout(milliseconds, callback) {
    if (this.destroyed) return this;
    this.timeout = milliseconds;
    const delay = toDelay(milliseconds, 'msecs');
    const socketTimeout = () => this.emit('timeout');
    clearTimeout(this[STATE].timer);
    this[STATE].timer = delay > 0 ? setUnrefTimeout(socketTimeout, delay) : undefined;
    if (callback === undefined) return this;
    validateFunction(callback, 'callback');
    return delay > 0 ? this.once('timeout', callback) : this.off('timeout', callback);
  },

  // The loopback delays nothing and loses nothing, so these two have no effect.
  setNoDelay() {
    return this;
  },

  setKeepAlive() {
    return this;
  },

  ref() {
    return setReferenced(this, true);
  },

  unref() {
    return setReferenced(this, false);
  },

  address() {
    return this._handle?.local ?? {};
  },

  get pending() {
    return !this._handle || this.connecting;
  },

  get readyState() {
    if (this.connecting) return 'opening';
    if (this.readable) return this.writable ? 'open' : 'readOnly';
    return this.writable ? 'writeOnly' : 'closed';
  },

  get bufferSize() {
    return this._handle ? this.writableLength : undefined;
  },

  get bytesRead() {
    return this[STATE].traffic?.bytesRead ?? 0;
  },

  get bytesWritten() {
    const waiting = this.connecting ? this.writableLength : Buffer.concat(this.writableBuffer.map(bytesOf)).length;
    return (this[STATE].traffic?.bytesWritten ?? 0) + waiting;
  },

  get localAddress() {
    return this.address().address;
  },

  get localFamily() {
    return this.address().family;
  },

  get localPort() {
    return this.address().port;
  },

  get remoteAddress() {
    return remoteOf(this).address;
  },

  get remoteFamily() {
    return remoteOf(this).family;
  },

  get remotePort() {
    return remoteOf(this).port;
  },
});

/**
 * `net.connect`.
 * @param {any[]} args
 */
function connect(...args) {
  const { options } = readArguments(args);
  const socket = new Class(options);
  if (options.timeout) socket.setTimeout(options.timeout);
  return socket.connect(...args);
}

module.exports = { INTERCEPT, Socket: Class, connect };
