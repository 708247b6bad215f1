// A client's request on its socket: the response comes out, and then the socket is freed or closed.

const { nextTick } = binding('process');
const { IncomingMessage, addBody, beginMessage, endMessage } = require('internal/http/incoming');
const { closeMessage, drain, flush } = require('internal/http/outgoing');
const { Parser } = require('internal/http/parser');
const { spend } = require('internal/http/costs');
const { connectionReset } = require('internal/net/errors');
const { emitNamed } = require('internal/net/handle');
const { bindContext } = require('internal/runtime');
const { ListenerGroup } = require('internal/streams/listener-group');

/** @param {number} status */
const isInterim = (status) => status < 200 && status !== 101;

class Exchange {
  #request;
  #socket;
  #parser;
  /** The listeners that read the response, and those that stay until the socket is let go. */
  #reading = new ListenerGroup();
  #watching = new ListenerGroup();
  /** The message that is arriving. @type {any} */
  #incoming;
  #hasTimedOut = false;

  /** @param {any} request @param {any} socket */
  constructor(request, socket) {
    this.#request = socket._httpMessage = request;
    this.#socket = request.socket = socket;
    this.#parser = new Parser('response', request.maxHeaderSize);
    // A socket that is used again would otherwise carry the stores of its first request.
    const onData = bindContext((/** @type {Buffer} */ bytes) => {
      this.#parser.feed(bytes);
      this.#parse();
    });
    this.#watching.add(socket, 'error', (/** @type {unknown} */ error) => this.#fail(error));
    this.#reading.add(socket, 'data', onData);
    this.#reading.add(socket, 'end', () => this.#onEnd());
    this.#watching.add(socket, 'close', () => this.#onClose());
    this.#reading.add(socket, 'drain', () => drain(request));
    this.#watching.add(socket, 'timeout', () => this.#onTimeout());
    emitNamed(request, 'socket', socket);
    flush(request);
  }

  #parse() {
    for (let piece; (piece = this.#parser.next());) {
      const { head, body, trailers, error } = piece;
      if (error) return this.#fail(error);
      if (head && (head.upgrades || this.#request.method === 'CONNECT')) return this.#handOver(head);
      if (head) this.#beginResponse(head);
      if (body) addBody(this.#incoming, this.#socket, body);
      if (!trailers || isInterim(this.#incoming.statusCode)) continue;
      endMessage(this.#incoming, this.#socket, trailers);
      return this.#reading.removeAll();
    }
    return undefined;
  }

  /** @param {import('internal/http/parser').Head} head */
  #beginResponse(head) {
    const request = this.#request;
    const response = (this.#incoming = beginMessage(IncomingMessage, this.#socket, head));
    spend('response');
    if (isInterim(response.statusCode)) {
      const { statusCode, statusMessage, httpVersion, httpVersionMajor, httpVersionMinor, headers, rawHeaders } =
        response;
      if (statusCode === 100) emitNamed(request, 'continue');
      const versions = { httpVersion, httpVersionMajor, httpVersionMinor };
      emitNamed(request, 'information', { statusCode, statusMessage, ...versions, headers, rawHeaders });
      return;
    }
    this.#parser.skipsBody = request.method === 'HEAD';
    request.shouldKeepAlive &&= head.keepsAlive;
    request.res = response;
    response.req = request;
    response.on('end', () => this.#onResponseRead());
    request.on('finish', () => request.shouldKeepAlive && request._ended && this.#free());
    if (request.aborted || !emitNamed(request, 'response', response)) response._dump();
  }

  /** After an upgrade or a CONNECT the socket is the program's. @param {import('internal/http/parser').Head} head */
  #handOver(head) {
    const [request, socket] = [this.#request, this.#socket];
    const type = request.method === 'CONNECT' ? 'connect' : 'upgrade';
    request.res = beginMessage(IncomingMessage, socket, { ...head, upgrades: true });
    endMessage(request.res, {}, []);
    this.#reading.removeAll();
    if (request.listenerCount(type) === 0) return void socket.destroy();
    this.#watching.removeAll();
    socket.emit('agentRemove');
    socket._httpMessage = socket.readableFlowing = null;
    emitNamed(request, type, request.res, socket, this.#parser.rest);
    return closeMessage(request);
  }

  #onResponseRead() {
    const [request, socket] = [this.#request, this.#socket];
    request._ended = true;
    if (request.shouldKeepAlive) {
      if (request.writableFinished && !request.res.aborted) this.#free();
    } else if (socket.writable) {
      if (socket.destroySoon) socket.destroySoon();
      else socket.end();
    }
  }

  #free() {
    const [request, socket] = [this.#request, this.#socket];
    if (request._tellsTimeout && !this.#socket.destroyed) socket.setTimeout?.(0);
    this.#watching.removeAll();
    nextTick(function freeSocket() {
      closeMessage(request);
      socket.emit('free');
    });
    request.destroyed = true;
    request.res.socket = null;
  }

  #onTimeout() {
    const request = this.#request;
    if (request._tellsTimeout && !this.#hasTimedOut) emitNamed(request, 'timeout');
    this.#hasTimedOut = true;
    if (request.res && !request._ended) emitNamed(request.res, 'timeout');
  }

  /** @param {unknown} error */
  #fail(error) {
    this.#socket._hadError = true;
    this.#reading.removeAll();
    emitNamed(this.#request, 'error', error);
    this.#finishParsing();
    this.#socket.destroy();
  }

  /** This completes a body that lasts until the connection ends. */
  #finishParsing() {
    this.#parser.end();
    if (this.#request.res?.complete === false) this.#parse();
  }

  #reportHangUp() {
    if (this.#request.res || this.#socket._hadError) return;
    this.#socket._hadError = true;
    emitNamed(this.#request, 'error', connectionReset('socket hang up'));
  }

  #onEnd() {
    this.#reportHangUp();
    this.#finishParsing();
    this.#socket.destroy();
  }

  #onClose() {
    const response = this.#request.res;
    this.#request.destroyed = true;
    this.#reportHangUp();
    if (response?.complete === false) response.destroy(connectionReset('aborted'));
    closeMessage(this.#request);
    if (response?.readable && !response.aborted) response.push(null);
  }
}

/**
 * The request was destroyed before it had a socket, or no socket could be made.
 * @param {any} request
 * @param {any} socket
 * @param {unknown} error
 */
function failBeforeSending(request, socket, error) {
  /** @param {unknown} reason */
  function report(reason) {
    if (reason || !request.aborted) emitNamed(request, 'error', reason || connectionReset('socket hang up'));
    closeMessage(request);
  }
  const reason = error || request.errored;
  request.destroyed = true;
  if (socket && (error || !request.agent || socket.destroyed)) {
    require('internal/streams/finished').finished(socket.destroy(reason), () => report(reason));
  } else {
    socket?.emit('free');
    report(reason);
  }
}

module.exports = { Exchange, failBeforeSending };
