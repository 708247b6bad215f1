// https://nodejs.org/docs/latest-v22.x/api/net.html#class-netserver

const native = binding('handles');
const { nextTick } = binding('process');
const EventEmitter = require('events');
const { role } = require('internal/cluster/role');
const { ipFamily } = require('internal/ip-address');
const { legacyClass } = require('internal/legacy-class');
const { isLocal, readArguments, toPort } = require('internal/net/arguments');
const { netError, socketError } = require('internal/net/errors');
const { Handle, emitNamed } = require('internal/net/handle');
const { Socket } = require('internal/net/socket');
const { fail, validateAbortSignal, validateObject } = require('internal/validators');

const STATE = Symbol('server');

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
  /** @type {any} */
  const server = this;
  EventEmitter.call(server);
  Object.assign(server, {
    _connections: 0,
    _handle: null,
    allowHalfOpen: Boolean(options.allowHalfOpen),
    pauseOnConnect: Boolean(options.pauseOnConnect),
    noDelay: Boolean(options.noDelay),
    keepAlive: Boolean(options.keepAlive),
    highWaterMark: options.highWaterMark ?? require('internal/streams/side').getDefaultHighWaterMark(false),
  });
  // `attempt` tells a lookup that its `listen` has been overtaken.
  server[STATE] = { attempt: 0, isReferenced: true, path: undefined };
  if (typeof listener === 'function') server.on('connection', listener);
}

/**
 * Makes `socket`, a number, one of the server's connections.
 * @param {any} server
 * @param {number} socket
 */
function accept(server, socket) {
  const [, , host, port] = native.describe(socket);
  const handle = new Handle().attach(socket, 'connection', port > 0 ? `port ${port}` : host || 'a local socket');
  if (server.maxConnections && server._connections >= server.maxConnections) {
    const { local, remote } = handle;
    emitNamed(server, 'drop', {
      __proto__: null,
      ...{ localAddress: local.address, localPort: local.port, localFamily: local.family },
      ...{ remoteAddress: remote.address, remotePort: remote.port, remoteFamily: remote.family },
    });
    handle.close();
    return;
  }
  const { allowHalfOpen, pauseOnConnect, highWaterMark } = server;
  const connection = new Socket({ handle, allowHalfOpen, highWaterMark, pauseOnCreate: pauseOnConnect });
  connection.server = connection._server = server;
  server._connections++;
  emitNamed(server, 'connection', connection);
}

/**
 * Has the server listen with `handle`, or report `error`.
 * @param {any} server
 * @param {{ handle?: any, error?: Error }} outcome
 */
function beginListening(server, { handle, error }) {
  const emitListenError = () => emitNamed(server, 'error', error);
  const emitListening = () => server._handle && emitNamed(server, 'listening');
  server._handle = handle ?? null;
  if (!server[STATE].isReferenced) server.unref();
  nextTick(error ? emitListenError : emitListening);
}

/**
 * The one place where a server gets its handle. A path has no port.
 * @param {any} server
 * @param {string} address
 * @param {number} [port]
 */
function bind(server, address, port) {
  if (role.listenThroughPrimary && !server[STATE].isExclusive) return role.listenThroughPrimary(server, address, port);
  const opened = port === undefined || isLocal(address) ? native.listen(address, port) : 'EADDRNOTAVAIL';
  if (typeof opened === 'string') {
    return beginListening(server, { error: socketError('listen', opened, address, port ?? -1) });
  }
  const handle = new Handle().attach(
    opened,
    'server',
    port === undefined ? address : `port ${native.describe(opened)[1]}`,
  );
  handle.nameAfter([...server.listeners('request'), ...server.listeners('connection')]);
  handle.on.connection = (/** @type {number} */ socket) => accept(server, socket);
  handle.setReading(true);
  return beginListening(server, { handle });
}

/** @param {any} server */
function closeIfDrained(server) {
  const emitServerClose = () => emitNamed(server, 'close');
  if (!server._handle && server._connections === 0) nextTick(emitServerClose);
}

/** @param {any} server @param {AbortSignal} signal */
function closeOnAbort(server, signal) {
  validateAbortSignal(signal, 'options.signal');
  const closeServer = () => server.close();
  if (signal.aborted) nextTick(closeServer);
  else server.once('close', require('internal/events/abort-listener').onAbort(signal, closeServer));
}

/** @param {any} server @param {boolean} isReferenced */
function setReferenced(server, isReferenced) {
  server[STATE].isReferenced = isReferenced;
  server._handle?.setReferenced(isReferenced);
  return server;
}

const Class = legacyClass(Server, EventEmitter, {
  /** @param {any[]} args */
  listen(...args) {
    const { options, callback } = readArguments(args);
    if (this._handle) throw netError('ERR_SERVER_ALREADY_LISTEN');
    if (callback) this.once('listening', callback);
    if (options._handle || options.handle || options.fd !== undefined) {
      binding('host').refuse('server.listen on a handle or descriptor', 'server.listen(port)');
    }
    const attempt = ++this[STATE].attempt;
    this[STATE].isExclusive = Boolean(options.exclusive);
    if (options.signal !== undefined) closeOnAbort(this, options.signal);
    if (!('port' in options)) {
      if (!options.path) fail('ERR_INVALID_ARG_VALUE', 'options', options, 'must have the property "port" or "path"');
      bind(this, (this[STATE].path = options.path));
      return this;
    }

    const port = toPort(options.port ?? 0, 'options.port');
    const bindServer = (/** @type {unknown} */ error, /** @type {string} */ address) => {
      if (attempt !== this[STATE].attempt) return;
      if (error) emitNamed(this, 'error', error);
      else bind(this, address, port);
    };
    if (!options.host) bind(this, '::', port);
    else if (ipFamily(options.host)) nextTick(bindServer, null, options.host);
    else require('dns').lookup(options.host, bindServer);
    return this;
  },

  /** @param {Function} [callback] */
  close(callback) {
    this[STATE].attempt++;
    if (typeof callback === 'function') {
      this.once('close', this._handle ? callback : () => callback(netError('ERR_SERVER_NOT_RUNNING')));
    }
    this._handle?.close();
    this._handle = null;
    closeIfDrained(this);
    return this;
  },

  _forgetConnection() {
    this._connections--;
    closeIfDrained(this);
  },

  address() {
    return this[STATE].path ?? this._handle?.local ?? null;
  },

  /** @param {Function} callback */
  getConnections(callback) {
    nextTick(callback, null, this._connections);
    return this;
  },

  ref() {
    return setReferenced(this, true);
  },

  unref() {
    return setReferenced(this, false);
  },

  get listening() {
    return Boolean(this._handle);
  },

  /** @param {unknown} error @param {string} type @param {any} socket */
  [EventEmitter.captureRejectionSymbol](error, type, socket) {
    if (type === 'connection') socket.destroy(error);
    else this.emit('error', error);
  },

  async [Symbol.for('nodejs.asyncDispose')]() {
    if (this._handle) await new Promise((resolve) => this.close(resolve));
  },
});

module.exports = { Server: Class, accept, beginListening };
