// https://nodejs.org/docs/latest-v22.x/api/http.html#class-httpincomingmessage

const { nextTick } = binding('process');
const { combinedFields, distinctFields } = require('internal/http/fields');
const { legacyClass } = require('internal/legacy-class');
const { nameAfterListener } = require('internal/net/handle');
const { Readable } = require('internal/streams/readable');

/** @this {any} @param {any} socket */
function IncomingMessage(socket) {
  Readable.call(this, { highWaterMark: socket?.readableHighWaterMark, autoDestroy: true });
  // It does not read ahead until someone has read from it.
  this._readableState.readingMore = true;
  Object.assign(this, {
    socket,
    httpVersionMajor: null,
    httpVersionMinor: null,
    httpVersion: null,
    complete: false,
    rawHeaders: [],
    rawTrailers: [],
    aborted: false,
    upgrade: null,
    url: '',
    method: null,
    statusCode: null,
    statusMessage: null,
    client: socket,
    _consuming: false,
    _dumped: false,
    headers: {},
    trailers: {},
  });
}

const Class = legacyClass(IncomingMessage, Readable, {
  get connection() {
    return this.socket;
  },

  set connection(socket) {
    this.socket = socket;
  },

  get headersDistinct() {
    return distinctFields(this.rawHeaders);
  },

  get trailersDistinct() {
    return distinctFields(this.rawTrailers);
  },

  /** @param {number} milliseconds @param {Function} [callback] */
  setTimeout(milliseconds, callback) {
    if (callback) this.on('timeout', callback);
    this.socket.setTimeout(milliseconds);
    return this;
  },

  _read() {
    if (!this._consuming) this._readableState.readingMore = false;
    this._consuming = true;
    if (this.socket?.readable) this.socket.resume();
  },

  /** Drops the rest of the body. */
  _dump() {
    if (this._dumped) return;
    this._dumped = true;
    this.removeAllListeners('data').resume();
  },

  /** @param {unknown} error @param {Function} callback */
  _destroy(error, callback) {
    // Unlike other streams it keeps an error to itself if nobody listens.
    const finishDestroy = (/** @type {unknown} */ reason) => callback(this.listenerCount('error') > 0 ? reason : null);
    if (!this.readableEnded || !this.complete) {
      this.aborted = true;
      this.emit('aborted');
    }
    if (!this.aborted || !this.socket || this.socket.destroyed) return nextTick(finishDestroy, error);
    const stopWatching = require('internal/streams/finished').finished(
      this.socket.destroy(error),
      (/** @type {any} */ failure) => {
        stopWatching();
        nextTick(finishDestroy, failure && failure.code !== 'ERR_STREAM_PREMATURE_CLOSE' ? failure : error);
      },
    );
    return undefined;
  },
});

/**
 * @param {any} Message IncomingMessage or a subclass.
 * @param {any} socket
 * @param {import('internal/http/parser').Head} head
 */
function beginMessage(Message, socket, { version, rawHeaders, upgrades, keepsAlive: _, ...firstLine }) {
  const [httpVersionMajor, httpVersionMinor] = version.split('.').map(Number);
  return Object.assign(new Message(socket), firstLine, {
    httpVersion: version,
    httpVersionMajor,
    httpVersionMinor,
    rawHeaders,
    headers: combinedFields(rawHeaders),
    upgrade: upgrades,
  });
}

/** @param {any} message @param {any} socket @param {Buffer} body */
function addBody(message, socket, body) {
  if (message._dumped) return;
  if (message.readableFlowing && !message._readableState.sync) nameAfterListener(message, 'data');
  if (!message.push(body)) socket.pause();
}

/** @param {any} message @param {any} socket @param {string[]} rawTrailers */
function endMessage(message, socket, rawTrailers) {
  Object.assign(message, { complete: true, rawTrailers, trailers: combinedFields(rawTrailers) });
  message.push(null);
  if (socket.readable) socket.resume();
}

module.exports = { IncomingMessage: Class, addBody, beginMessage, endMessage };
