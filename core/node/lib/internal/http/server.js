// https://nodejs.org/docs/latest-v22.x/api/http.html#class-httpserver

const { keepsAliveByDefault } = binding('profile');
const EventEmitter = require('events');
const { Connection } = require('internal/http/connection');
const { IncomingMessage } = require('internal/http/incoming');
const { STATUS_CODES } = require('internal/http/names');
const { ServerResponse } = require('internal/http/response');
const { legacyClass } = require('internal/legacy-class');
const { refuseOptions } = require('internal/net/arguments');
const { Server: NetServer } = require('internal/net/server');
const { validateInteger, validateObject } = require('internal/validators');

/** What a server shares with its connections. */
const SHARED = Symbol('http');

/** In milliseconds. */
const DEFAULT_TIMES = {
  requestTimeout: 300_000,
  headersTimeout: 60_000,
  keepAliveTimeout: 5000,
  connectionsCheckingInterval: 30_000,
};

/**
 * @this {any}
 * @param {any} [options]
 * @param {any} [listener]
 * @returns {any}
 */
function Server(options, listener) {
  if (!(this instanceof Server)) return Reflect.construct(Server, [options, listener]);
  if (typeof options === 'function') [options, listener] = [{}, options];
  validateObject((options ??= {}), 'options');
  refuseOptions(options, [
    'insecureHTTPParser',
    'joinDuplicateHeaders',
    'rejectNonStandardBodyWrites',
    'uniqueHeaders',
  ]);
  /** @type {any} */
  const server = this;
  for (const [name, usual] of Object.entries(DEFAULT_TIMES))
    validateInteger((server[name] = options[name] ?? usual), name, 0);
  server.headersTimeout = options.headersTimeout ?? Math.min(server.headersTimeout, server.requestTimeout);
  NetServer.call(server, { allowHalfOpen: true, noDelay: true, highWaterMark: options.highWaterMark });
  Object.assign(server, {
    maxHeaderSize: options.maxHeaderSize,
    requireHostHeader: options.requireHostHeader ?? true,
    httpAllowHalfOpen: false,
    timeout: 0,
    maxHeadersCount: null,
    maxRequestsPerSocket: 0,
  });

  const shared = (server[SHARED] = {
    IncomingMessage: options.IncomingMessage ?? IncomingMessage,
    ServerResponse: options.ServerResponse ?? ServerResponse,
    connections: new Set(),
    since: 0,
  });
  if (listener) server.on('request', listener);
  server.on('connection', (/** @type {unknown} */ socket) => new Connection(server, shared, socket));
  server.on('listening', () => (shared.since = binding('handles').date()));
}

const Class = legacyClass(Server, NetServer, {
  /** @param {Function} [callback] */
  close(callback) {
    if (keepsAliveByDefault) this.closeIdleConnections();
    return NetServer.prototype.close.call(this, callback);
  },

  closeAllConnections() {
    for (const { socket } of this[SHARED].connections) socket.destroy();
  },

  closeIdleConnections() {
    for (const { socket, isIdle } of this[SHARED].connections) if (isIdle) socket.destroy();
  },

  /** @param {number} milliseconds @param {Function} [callback] */
  setTimeout(milliseconds, callback) {
    this.timeout = milliseconds;
    return callback ? this.on('timeout', callback) : this;
  },

  /** @param {unknown} error @param {string} type @param {any[]} args */
  [EventEmitter.captureRejectionSymbol](error, type, ...args) {
    const [, response] = args;
    if (type !== 'request')
      return NetServer.prototype[EventEmitter.captureRejectionSymbol].call(this, error, type, ...args);
    if (response.headersSent) return response.destroy();
    for (const name of response.getHeaderNames()) response.removeHeader(name);
    response.statusCode = 500;
    return response.end(STATUS_CODES[500]);
  },
});

module.exports = { Server: Class };
