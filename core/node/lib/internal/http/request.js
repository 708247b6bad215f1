// https://nodejs.org/docs/latest-v22.x/api/http.html#class-httpclientrequest

const { nextTick } = binding('process');
const { Buffer } = require('buffer');
const { Exchange, failBeforeSending } = require('internal/http/exchange');
const { TOKEN } = require('internal/http/fields');
const { composeHead } = require('internal/http/head');
const { OutgoingMessage, withSocket } = require('internal/http/outgoing');
const { spend } = require('internal/http/costs');
const { legacyClass } = require('internal/legacy-class');
const { refuseOptions, toDelay } = require('internal/net/arguments');
const { PROTOCOL } = require('internal/net/connecting');
const { netError } = require('internal/net/errors');
const { fail, validateString } = require('internal/validators');

const BODILESS_METHODS = ['GET', 'HEAD', 'DELETE', 'OPTIONS', 'TRACE', 'CONNECT'];

/**
 * @param {any[]} args A URL, options or both; then a callback.
 * @returns {{ options: any, callback?: Function }}
 */
function readRequestArguments(args) {
  const [first] = args;
  const url = typeof first === 'string' ? new (require('web/url').URL)(first) : first?.searchParams && first;
  const given = args[url ? 1 : 0];
  const options = { ...(url && require('url').urlToHttpOptions(url)), ...(typeof given === 'object' && given) };
  return { options, callback: args.find((each) => typeof each === 'function') };
}

/** @param {any} options @param {any} usual */
function chooseAgent({ agent, createConnection }, usual) {
  if (agent === false) return new usual.constructor();
  if (agent === undefined || agent === null) return createConnection ? undefined : usual;
  if (typeof agent.addRequest !== 'function') {
    fail('ERR_INVALID_ARG_TYPE', 'options.agent', ['Agent-like Object', 'undefined', 'false'], agent);
  }
  return agent;
}

/** @param {any} request @param {any} options @param {string} authority */
function setRequestHeaders(request, { headers, auth, setHost = true }, authority) {
  if (Array.isArray(headers)) return composeHead(request, firstLineOf(request), headers);
  for (const [name, value] of Object.entries(headers ?? {})) request.setHeader(name, value);
  if (setHost && !request.getHeader('host')) request.setHeader('Host', authority);
  if (auth && !request.getHeader('authorization')) {
    request.setHeader('Authorization', `Basic ${Buffer.from(auth).toString('base64')}`);
  }
  return request.getHeader('expect') ? request._implicitHeader() : undefined;
}

/** @param {any} request */
const firstLineOf = (request) => `${request.method} ${request.path} HTTP/1.1`;

const URL_TEXT = Symbol('url');

/** @this {any} @param {any[]} args */
function ClientRequest(...args) {
  OutgoingMessage.call(this);
  spend('request');
  const { options, callback } = readRequestArguments(args);
  refuseOptions(options, ['insecureHTTPParser', 'joinDuplicateHeaders', 'uniqueHeaders']);
  const usualAgent = options._defaultAgent ?? require('http').globalAgent;
  const agent = chooseAgent(options, usualAgent);
  const protocol = options.protocol || usualAgent.protocol;
  const expected = agent?.protocol || usualAgent.protocol;
  const path = `${options.path || '/'}`;
  if (/[^!-\xff]/.test(path)) throw netError('ERR_UNESCAPED_CHARACTERS', 'Request path');
  if (protocol !== expected) throw netError('ERR_INVALID_PROTOCOL', protocol, expected);

  const defaultPort = options.defaultPort || agent?.defaultPort;
  const port = options.port || defaultPort || 80;
  const host = options.hostname || options.host || 'localhost';
  const method = options.method || 'GET';
  validateString(host, 'options.host');
  validateString(method, 'options.method');
  if (!TOKEN.test(method)) throw netError('ERR_INVALID_HTTP_TOKEN', 'Method', method);

  const authority = `${/^[^[].*:.*:|^::/.test(host) ? `[${host}]` : host}${Number(port) === defaultPort ? '' : `:${port}`}`;
  const shouldKeepAlive = Boolean(agent && (agent.keepAlive || Number.isFinite(agent.maxSockets)));
  Object.assign(this, {
    agent,
    method: method.toUpperCase(),
    path,
    host,
    protocol,
    socketPath: options.socketPath,
    maxHeaderSize: options.maxHeaderSize,
    res: null,
    aborted: false,
    reusedSocket: false,
    shouldKeepAlive,
    useChunkedEncodingByDefault: !BODILESS_METHODS.includes(method.toUpperCase()),
    _last: !shouldKeepAlive,
    _ended: false,
    _tellsTimeout: options.timeout !== undefined || Boolean(agent?.options?.timeout),
    [URL_TEXT]: `${protocol}//${authority.toLowerCase()}${path}`,
  });
  if (options.timeout !== undefined) this.timeout = toDelay(options.timeout, 'timeout');
  if (options.signal) require('internal/streams/finished').addAbortSignal(options.signal, this);
  if (callback) this.once('response', callback);
  setRequestHeaders(this, options, authority);

  const target = { ...options, host, port, path: options.socketPath, signal: undefined, [PROTOCOL]: protocol };
  if (agent) return void agent.addRequest(this, target);
  require('internal/http/agent').connectWith(options.createConnection, target, (socket, error) =>
    this.onSocket(socket, error),
  );
}

const Class = legacyClass(ClientRequest, OutgoingMessage, {
  _implicitHeader() {
    composeHead(this, firstLineOf(this));
  },

  _finish() {
    const { socket } = this;
    const awaitReply = () =>
      socket._handle?.isOutside &&
      require('internal/http/outside').answerIfOutside(socket, this.method, this[URL_TEXT]);
    OutgoingMessage.prototype._finish.call(this);
    if (socket.connecting) socket.once('connect', awaitReply);
    else awaitReply();
  },

  /** An agent gives the request its socket. @param {any} socket @param {unknown} [error] */
  onSocket(socket, error) {
    const assignSocket = () =>
      this.destroyed || error ? failBeforeSending(this, socket, error) : new Exchange(this, socket);
    nextTick(assignSocket);
  },

  abort() {
    if (this.aborted) return;
    this.aborted = true;
    const emitAbort = () => this.emit('abort');
    nextTick(emitAbort);
    this.destroy();
  },

  /** @param {unknown} [error] */
  destroy(error) {
    if (!this.destroyed) this.res?._dump();
    return OutgoingMessage.prototype.destroy.call(this, error);
  },

  /** @param {number} milliseconds @param {Function} [callback] */
  setTimeout(milliseconds, callback) {
    if (this._ended) return this;
    const delay = toDelay(milliseconds, 'msecs');
    this._tellsTimeout = true;
    if (callback) this.once('timeout', callback);
    return withSocket(this, (/** @type {any} */ socket) =>
      socket.connecting ? socket.once('connect', () => socket.setTimeout(delay)) : socket.setTimeout(delay),
    );
  },

  /** @param {Function} [callback] */
  clearTimeout(callback) {
    this.setTimeout(0, callback);
  },

  // As for a socket, these two have no effect on the loopback.
  setNoDelay() {},
  setSocketKeepAlive() {},
});

/**
 * `request` and `get`, for a module whose `globalAgent` they use.
 * @param {{ globalAgent?: unknown }} module
 */
function requestFunctions(module) {
  /** @param {any[]} args */
  function request(...args) {
    const { options, callback } = readRequestArguments(args);
    return new Class({ ...options, _defaultAgent: module.globalAgent }, callback);
  }
  /** @param {any[]} args */
  const get = (...args) => request(...args).end();
  return { request, get };
}

module.exports = { ClientRequest: Class, requestFunctions };
