// https://nodejs.org/docs/latest-v22.x/api/http.html#class-httpoutgoingmessage
// It has no buffer of its own once it has a socket: its writes, their callbacks and `drain` are the socket's.

const { nextTick } = binding('process');
const { Buffer } = require('buffer');
const EventEmitter = require('events');
const { codedError } = require('internal/errors');
const { HEAD, headMembers } = require('internal/http/head');
const { addMembers, legacyClass } = require('internal/legacy-class');
const { emitNamed } = require('internal/net/handle');
const { Stream } = require('internal/streams/base');
const { getDefaultHighWaterMark } = require('internal/streams/side');

/** `waiting` holds the arguments of the writes that have no socket yet. */
const OUTPUT = Symbol('output');

/** @this {any} */
function OutgoingMessage() {
  Stream.call(this);
  // Packages read the fields with an underscore too.
  Object.assign(this, {
    writable: true,
    destroyed: false,
    finished: false,
    socket: null,
    sendDate: false,
    shouldKeepAlive: true,
    chunkedEncoding: false,
    useChunkedEncodingByDefault: true,
    _last: false,
    _closed: false,
    _hasBody: true,
    _header: null,
    _headerSent: false,
    _contentLength: null,
    _trailer: '',
    [HEAD]: { fields: new Map(), removed: new Set() },
    [OUTPUT]: { waiting: [], size: 0, corks: 0, needsDrain: false, error: null },
  });
}

/** @param {any} message */
const hasSocket = (message) => message.socket?._httpMessage === message && message.socket.writable;

/**
 * Gives the socket some bytes, or keeps them until there is one. Says whether there is room for more.
 * @param {any} message
 * @param {[data: string | Uint8Array, encoding?: string, callback?: Function]} write
 * @returns {boolean}
 */
function sendRaw(message, ...write) {
  if (message.socket?.destroyed) return false;
  if (hasSocket(message)) {
    sendWaiting(message);
    return message.socket.write(...write);
  }
  const output = message[OUTPUT];
  output.waiting.push(write);
  output.size += write[0].length;
  return output.size < message.writableHighWaterMark;
}

/**
 * The same, after the head if that is still to go.
 * @param {any} message
 * @param {[data: string | Uint8Array, encoding?: string, callback?: Function]} write
 */
function send(message, ...write) {
  if (message._headerSent) return sendRaw(message, ...write);
  message._headerSent = true;
  if (write[0] === '') return sendRaw(message, message._header, 'latin1', write[2]);
  sendRaw(message, message._header, 'latin1');
  return sendRaw(message, ...write);
}

/** @param {any} message */
function sendWaiting(message) {
  const { socket, [OUTPUT]: output } = message;
  for (; output.corks > 0; output.corks--) socket.cork();
  if (output.waiting.length === 0) return false;
  output.size = 0;
  socket.cork();
  const hasRoom = output.waiting.splice(0).map((/** @type {unknown[]} */ write) => socket.write(...write));
  socket.uncork();
  return hasRoom.at(-1);
}

/** The socket has room again. @param {any} message */
function drain(message) {
  if (!message || message.finished || !message[OUTPUT].needsDrain) return;
  message[OUTPUT].needsDrain = false;
  emitNamed(message, 'drain');
}

/** The message has been given its socket. @param {any} message */
function flush(message) {
  if (!message.socket?.writable) return;
  const hasRoom = sendWaiting(message);
  if (message.finished) message._finish();
  else if (hasRoom) drain(message);
}

/** @param {any} message @param {Function} [callback] */
function refuseLateWrite(message, callback) {
  const error = message.finished
    ? codedError('ERR_STREAM_WRITE_AFTER_END')
    : codedError('ERR_STREAM_DESTROYED', 'write');
  nextTick(function reportWriteError() {
    callback?.(error);
    if (!message.destroyed) message.emit('error', error);
  });
  return false;
}

/**
 * @param {any} message
 * @param {{ chunk: any, encoding?: string, callback?: Function, isLast?: boolean }} write
 */
function writeBody(message, { chunk, encoding, callback = () => {}, isLast }) {
  if (chunk === null) throw codedError('ERR_STREAM_NULL_VALUES');
  if (typeof chunk !== 'string' && !(chunk instanceof Uint8Array)) {
    throw codedError('ERR_INVALID_ARG_TYPE', 'chunk', ['string', 'Buffer', 'Uint8Array'], chunk);
  }
  if (message.finished || message.destroyed) return refuseLateWrite(message, callback);
  const length = Buffer.byteLength(chunk, encoding);
  if (!message._header) {
    if (isLast) message._contentLength = length;
    message._implicitHeader();
  }
  if (!message._hasBody) {
    nextTick(callback);
    return true;
  }

  // The writes of one callback leave together.
  const { socket } = message;
  if (!isLast && socket && !socket.writableCorked) {
    const uncorkSocket = () => socket.uncork();
    socket.cork();
    nextTick(uncorkSocket);
  }
  if (!message.chunkedEncoding || length === 0) return send(message, chunk, encoding, callback);
  send(message, `${length.toString(16)}\r\n`, 'latin1');
  send(message, chunk, encoding);
  return send(message, '\r\n', 'latin1', callback);
}

/** Splits `[chunk][, encoding][, callback]`. @param {any[]} args */
function readWrite(args) {
  const [chunk, encoding] = args.map((each) => (typeof each === 'function' ? undefined : each));
  return { chunk, encoding: encoding ?? undefined, callback: args.find((each) => typeof each === 'function') };
}

const Class = legacyClass(OutgoingMessage, Stream, {
  /** @param {any[]} args */
  write(...args) {
    const hasRoom = writeBody(this, { ...readWrite(args), chunk: args[0] });
    this[OUTPUT].needsDrain ||= !hasRoom;
    return hasRoom;
  },

  /** @param {any[]} args */
  end(...args) {
    const { chunk, encoding, callback } = readWrite(args);
    if (this.finished) {
      if (chunk && !this.destroyed) refuseLateWrite(this, callback);
      else if (!chunk && this.writableFinished) callback?.(codedError('ERR_STREAM_ALREADY_FINISHED', 'end'));
      else if (!chunk && callback) this.on('finish', callback);
      return this;
    }

    this.socket?.cork();
    if (chunk) {
      writeBody(this, { chunk, encoding, isLast: true });
    } else if (!this._header) {
      this._contentLength = 0;
      this._implicitHeader();
    }
    if (callback) this.once('finish', callback);
    const emitFinish = () => this.socket?._hadError || emitNamed(this, 'finish');
    if (this.chunkedEncoding) send(this, `0\r\n${this._trailer}\r\n`, 'latin1', emitFinish);
    else if (chunk || !this._headerSent || this.writableLength > 0) send(this, '', 'latin1', emitFinish);
    else nextTick(emitFinish);

    for (let corks = this.socket?.writableCorked ?? 0; corks > 0; corks--) this.socket.uncork();
    this[OUTPUT].corks = 0;
    this.finished = true;
    if (this[OUTPUT].waiting.length === 0 && this.socket?._httpMessage === this) this._finish();
    return this;
  },

  /** All of it is with the socket. */
  _finish() {
    this.emit('prefinish');
  },

  _implicitHeader() {
    throw codedError('ERR_METHOD_NOT_IMPLEMENTED', '_implicitHeader()');
  },

  flushHeaders() {
    if (!this._header) this._implicitHeader();
    send(this, '');
  },

  cork() {
    if (this.socket) this.socket.cork();
    else this[OUTPUT].corks++;
  },

  uncork() {
    if (this.socket) this.socket.uncork();
    else if (this[OUTPUT].corks > 0) this[OUTPUT].corks--;
  },

  /** @param {number} milliseconds @param {Function} [callback] */
  setTimeout(milliseconds, callback) {
    if (callback) this.on('timeout', callback);
    return withSocket(this, (socket) => socket.setTimeout(milliseconds));
  },

  /** @param {unknown} [error] */
  destroy(error) {
    if (this.destroyed) return this;
    this.destroyed = true;
    this[OUTPUT].error = error;
    return withSocket(this, (socket) => socket.destroy(error));
  },

  pipe() {
    this.emit('error', codedError('ERR_STREAM_CANNOT_PIPE'));
  },

  /** @param {unknown} error */
  [EventEmitter.captureRejectionSymbol](error) {
    this.destroy(error);
  },

  get connection() {
    return this.socket;
  },

  set connection(socket) {
    this.socket = socket;
  },

  get closed() {
    return this._closed;
  },

  get errored() {
    return this[OUTPUT].error;
  },

  get writableEnded() {
    return this.finished;
  },

  get writableFinished() {
    return this.finished && this.writableLength === 0;
  },

  get writableLength() {
    return this[OUTPUT].size + (this.socket?.writableLength ?? 0);
  },

  get writableCorked() {
    return this[OUTPUT].corks + (this.socket?.writableCorked ?? 0);
  },

  get writableHighWaterMark() {
    return this.socket?.writableHighWaterMark ?? getDefaultHighWaterMark(false);
  },

  get writableNeedDrain() {
    return this[OUTPUT].needsDrain && !this.destroyed && !this.finished;
  },

  get writableObjectMode() {
    return false;
  },
});
addMembers(Class.prototype, headMembers);

/** Does `action` now, or once there is a socket. @param {any} message @param {(socket: any) => void} action */
function withSocket(message, action) {
  if (message.socket) action(message.socket);
  else message.once('socket', action);
  return message;
}

/** @param {any} message */
function closeMessage(message) {
  if (message._closed) return;
  message.destroyed = message._closed = true;
  emitNamed(message, 'close');
}

module.exports = { OutgoingMessage: Class, closeMessage, drain, flush, sendRaw, withSocket };
