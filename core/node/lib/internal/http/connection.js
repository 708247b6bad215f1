// One connection of an HTTP server: requests come out of its socket, and their responses take turns on it.

const { date } = binding('handles');
const { nextTick } = binding('process');
const { clearTimeout, setUnrefTimeout } = binding('timers');
const { keepAliveGrace } = binding('profile');
const { hasWord } = require('internal/http/fields');
const { addBody, beginMessage, endMessage } = require('internal/http/incoming');
const { STATUS_CODES } = require('internal/http/names');
const { closeMessage, drain } = require('internal/http/outgoing');
const { Parser, parseError } = require('internal/http/parser');
const { spend } = require('internal/http/costs');
const { connectionReset, netError } = require('internal/net/errors');
const { emitNamed } = require('internal/net/handle');
const { INTERCEPT } = require('internal/net/socket');
const { ListenerGroup } = require('internal/streams/listener-group');

const STATUS_FOR_ERROR = { HPE_HEADER_OVERFLOW: 431, ERR_HTTP_REQUEST_TIMEOUT: 408 };

/** @typedef {{ IncomingMessage: any, ServerResponse: any, connections: Set<Connection>, since: number }} Shared */

class Connection {
  #server;
  #shared;
  #parser;
  #listeners = new ListenerGroup();
  /** The latest request. @type {any} */
  #request;
  /** The responses that have not finished. The first has the socket. @type {any[]} */
  #responses = [];
  #requestCount = 0;
  #awaitsNextRequest = false;
  #hasFailed = false;
  /** While a request is arriving in pieces: when it began, and the timer that gives up on it. */
  #slowRequest = { since: 0, timer: /** @type {unknown} */ (undefined) };

  /** @param {any} server @param {Shared} shared @param {any} socket */
  constructor(server, shared, socket) {
    this.socket = socket;
    this.#server = socket.server = server;
    this.#shared = shared;
    this.#parser = new Parser('request', server.maxHeaderSize);
    shared.connections.add(this);
    if (server.timeout) socket.setTimeout?.(server.timeout);

    const listeners = {
      timeout: () => this.#onTimeout(),
      data: (/** @type {Buffer} */ bytes) => this.#take(bytes, false),
      error: (/** @type {Error} */ error) => this.#fail(error),
      end: () => this.#onEnd(),
      close: () => this.#onClose(),
      drain: () => drain(socket._httpMessage),
      resume: () => socket._handle?.setReading(true),
      pause: () => socket._handle?.setReading(false),
    };
    for (const [type, listener] of Object.entries(listeners)) this.#listeners.add(socket, type, listener);

    // The parser reads from the handle itself, unless the program wants the bytes too.
    socket[INTERCEPT] = (/** @type {Buffer} */ bytes) => {
      const isAlone = socket.listenerCount('data') + socket.listenerCount('readable') <= 1;
      if (isAlone) this.#take(bytes, true);
      return isAlone;
    };
  }

  /** Whether it is between requests. One that has not had any is still awaiting its first. */
  get isIdle() {
    return this.#request !== undefined && !this.#parser.isInMessage && (this.socket._httpMessage?.finished ?? true);
  }

  /** @param {Buffer} bytes @param {boolean} isDirect */
  #take(bytes, isDirect) {
    this.#parser.feed(bytes);
    this.#parse(isDirect && this.socket._handle);
  }

  /** @param {any} handle Given if a checkpoint follows each piece of body. */
  #parse(handle) {
    for (let piece; (piece = this.#parser.next());) {
      const { head, body, trailers, error } = piece;
      if (error) return this.#fail(error);
      if (head) this.#beginRequest(head);
      if (head && this.#request.upgrade) return this.#handOver();
      if (trailers) endMessage(this.#request, this.socket, trailers);
      if (trailers) this.#stopDeadline();
      if (body) addBody(this.#request, this.socket, body);
      if (body && handle && handle.goOnAfterCheckpoint(() => this.#parse(handle))) return undefined;
    }
    return this.#parser.isInMessage ? this.#setDeadline() : undefined;
  }

  /** @param {import('internal/http/parser').Head} head */
  #beginRequest(head) {
    const server = this.#server;
    spend('serve');
    if (this.#awaitsNextRequest) this.socket.setTimeout(server.timeout || 0);
    this.#awaitsNextRequest = false;
    const request = (this.#request = beginMessage(this.#shared.IncomingMessage, this.socket, head));
    request.upgrade &&= request.method === 'CONNECT' || server.listenerCount('upgrade') > 0;
    if (request.upgrade) return;

    const response = new this.#shared.ServerResponse(request);
    const mostRequests = server.maxRequestsPerSocket || Infinity;
    Object.assign(response, {
      shouldKeepAlive: head.keepsAlive,
      maxRequestsOnConnectionReached: ++this.#requestCount >= mostRequests,
      _keepAliveTimeout: server.keepAliveTimeout,
      _maxRequestsPerSocket: server.maxRequestsPerSocket,
    });
    if (this.#responses.push(response) === 1) response.assignSocket(this.socket);
    response.on('finish', () => this.#onFinish(request, response));

    const { host, expect } = request.headers;
    if (head.version !== '1.1') {
      emitNamed(server, 'request', request, response);
    } else if (host === undefined && server.requireHostHeader) {
      response.writeHead(400, { Connection: 'close' }).end();
    } else if (this.#requestCount > mostRequests) {
      emitNamed(server, 'dropRequest', request, this.socket);
      response.writeHead(503).end();
    } else if (expect !== undefined && !hasWord(expect, '100-continue')) {
      if (!emitNamed(server, 'checkExpectation', request, response)) response.writeHead(417).end();
    } else {
      response._expect_continue = expect !== undefined;
      if (expect !== undefined && emitNamed(server, 'checkContinue', request, response)) return;
      if (expect !== undefined) response.writeContinue();
      emitNamed(server, 'request', request, response);
    }
  }

  /** @param {any} request @param {any} response */
  #onFinish(request, response) {
    const { socket } = this;
    this.#responses.shift();
    if (!request._consuming && !request._readableState.resumeScheduled) request._dump();
    response.detachSocket(socket);
    const emitResponseClose = () => closeMessage(response);
    nextTick(emitResponseClose);

    if (response._last) {
      if (socket.destroySoon) socket.destroySoon();
      else socket.end();
    } else if (this.#responses.length > 0) {
      this.#responses[0].assignSocket(socket);
    } else if (this.#server.keepAliveTimeout && socket.setTimeout) {
      socket.setTimeout(this.#server.keepAliveTimeout + keepAliveGrace);
      this.#awaitsNextRequest = true;
    }
  }

  /** After an upgrade or a CONNECT the socket is the program's. */
  #handOver() {
    const { socket } = this;
    this.#forget();
    this.#listeners.removeAll();
    delete socket[INTERCEPT];
    endMessage(this.#request, {}, []);
    socket.readableFlowing = null;
    const type = this.#request.method === 'CONNECT' ? 'connect' : 'upgrade';
    if (!emitNamed(this.#server, type, this.#request, socket, this.#parser.rest)) socket.destroy();
  }

  #onTimeout() {
    const { socket } = this;
    const told = [this.#request?.complete === false && this.#request, socket._httpMessage, this.#server];
    const heard = told.map((emitter) => emitter && emitNamed(emitter, 'timeout', socket));
    if (!heard.includes(true)) socket.destroy();
  }

  #onEnd() {
    if (this.#parser.isInMessage)
      this.#fail(Object.assign(parseError('INVALID_EOF_STATE', 'Invalid EOF state'), { message: 'Parse Error' }));
    else if (this.#server.httpAllowHalfOpen && this.#responses.length > 0) this.#responses.at(-1)._last = true;
    else this.socket.end();
  }

  #onClose() {
    this.#forget();
    for (const response of this.#responses) response.req.destroy(connectionReset('aborted'));
  }

  #forget() {
    this.#stopDeadline();
    this.#shared.connections.delete(this);
  }

  /** Only the first error of a connection is told. @param {any} error */
  #fail(error) {
    const { socket } = this;
    if (this.#hasFailed) return;
    this.#hasFailed = true;
    if (emitNamed(this.#server, 'clientError', error, socket)) return;
    const status = STATUS_FOR_ERROR[error.code] ?? 400;
    if (socket.writable && !socket._httpMessage?._headerSent) {
      socket.write(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n`);
    }
    socket.destroy(error);
  }

  // Node looks for overdue requests in an interval that never ends. One timer for the look that would find this
  // request has the same effect, and leaves a quiet server with nothing to do.
  #setDeadline() {
    const { headersTimeout, requestTimeout, connectionsCheckingInterval: interval } = this.#server;
    const since = this.#slowRequest.since || date();
    const allowed = (this.#request?.complete === false ? 0 : headersTimeout) || requestTimeout;
    this.#stopDeadline();
    if (!allowed || !this.#server.listening) return;
    const look = this.#shared.since + Math.ceil((since + allowed - this.#shared.since) / interval) * interval;
    const requestTimedOut = () => this.#fail(netError('ERR_HTTP_REQUEST_TIMEOUT'));
    this.#slowRequest = { since, timer: setUnrefTimeout(requestTimedOut, Math.max(1, Math.ceil(look - date()))) };
  }

  #stopDeadline() {
    clearTimeout(this.#slowRequest.timer);
    this.#slowRequest = { since: 0, timer: undefined };
  }
}

module.exports = { Connection };
