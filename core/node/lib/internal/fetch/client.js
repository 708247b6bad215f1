// The connections of `fetch`, which has a pool of its own and not `http`'s agent. Each carries one request at a time.

const { fetchParserTime } = binding('profile');
const { setImmediate } = binding('timers');
const { Download } = require('internal/fetch/download');
const { combinedFields, formatFields } = require('internal/http/fields');
const { answerIfOutside } = require('internal/http/outside');
const { Parser } = require('internal/http/parser');
const { fetchClient, spend } = require('internal/http/costs');
const { queueMicrotask } = require('internal/runtime');
const { PROTOCOL } = require('internal/net/connecting');
const { connect } = require('internal/net/socket');

/** In milliseconds: how long an idle connection is kept, and how much sooner than a server says. */
const KEEP_ALIVE = 4000;
const KEEP_ALIVE_MARGIN = 2000;
/** How long a response may be silent. */
const PATIENCE = 300_000;

const METHODS_WITH_BODY = ['POST', 'PUT', 'PATCH', 'QUERY', 'PROPFIND', 'PROPPATCH'];

/**
 * @typedef {object} Order
 * @property {any} url
 * @property {string} method
 * @property {[string, string][]} fields
 * @property {any} body
 * @property {(head: import('internal/http/parser').Head, download: Download) => void} onResponse
 * @property {(error: unknown) => void} onError
 */

/** @param {string} name @param {string} code @param {string} message */
const clientError = (name, code, message) => Object.assign(new Error(message), { name, code: `UND_ERR_${code}` });

/** What waits for the parser while that is being compiled. @type {(() => void)[] | undefined} */
let awaitingParser;

/** V8 compiles the parser's WebAssembly in two stages. Like a query, each holds no pool thread and ends in poll. */
function compileParser() {
  /** @param {number} milliseconds @param {() => void} then */
  const stage = (milliseconds, then) => binding('dns').query('WebAssembly', milliseconds, then, 'fetch parser');
  function onCompiled() {
    fetchClient.isCompiled = true;
    for (const send of awaitingParser) send();
  }
  awaitingParser = [];
  if (fetchParserTime === 0) onCompiled();
  else stage(fetchParserTime, () => stage(0, onCompiled));
}

class Client {
  /** Whether it has a request, or has not yet been through the immediate that follows one. */
  isBusy = false;
  /** @type {any} */
  #socket;
  /** @type {InstanceType<typeof Parser>} */
  #parser;
  /** @type {{ order: Order, download?: Download, keepAlive?: number, isSent?: boolean } | undefined} */
  #current;

  /** Gives the function that abandons the order. @param {Order} order */
  start(order) {
    const current = (this.#current = { order });
    this.isBusy = true;
    const openConnection = () => this.#current === current && this.#connect(order.url);
    if (this.#socket?.destroyed) this.#socket = undefined;
    if (this.#socket) this.#send();
    // A request with a body waits to see if that ends at once, so a later one without a body connects first.
    else if (order.body) queueMicrotask(openConnection);
    else openConnection();
    return () => this.#abandon(current);
  }

  /** @param {unknown} current */
  #abandon(current) {
    if (this.#current !== current) return;
    this.#current = undefined;
    if (this.#socket) this.#socket.destroy();
    else this.isBusy = false;
  }

  /** @param {any} url */
  #connect({ hostname, port, protocol }) {
    if (!fetchClient.isCompiled && !awaitingParser) compileParser();
    const host = hostname.replace(/^\[(.*)\]$/, '$1');
    const socket = connect({ host, port: port || (protocol === 'https:' ? 443 : 80), [PROTOCOL]: protocol });
    const send = () => this.#socket === socket && this.#current && this.#send();
    /** @type {unknown} */
    let failure;
    this.#socket = socket;
    this.#parser = new Parser('response');
    socket.on('connect', () => (fetchClient.isCompiled ? send() : awaitingParser.push(send)));
    /** @type {Record<string, (error?: unknown) => void>} */
    const whileInUse = {
      readable: () => this.#read(),
      timeout: () => this.#onTimeout(),
      end: () => this.#onEnd(),
      // A connection that fails is reported at once, and one that breaks when its socket has closed.
      error: (error) => (this.#current?.isSent ? (failure = error) : this.#fail(error)),
      close: () => this.#fail(failure ?? clientError('SocketError', 'SOCKET', 'closed')),
    };
    for (const [type, listener] of Object.entries(whileInUse))
      socket.on(type, (/** @type {unknown} */ error) => this.#socket === socket && listener(error));
  }

  async #send() {
    const [current, socket] = [this.#current, this.#socket];
    const { url, method, fields, body } = current.order;
    const isChunked = Boolean(body && !body.bytes);
    const length = body?.bytes?.length ?? 0;
    /** @type {[string, unknown][]} */
    const all = [['host', url.host], ['connection', method === 'HEAD' ? 'close' : 'keep-alive'], ...fields];
    if (isChunked) all.push(['transfer-encoding', 'chunked']);
    else if (length > 0 || METHODS_WITH_BODY.includes(method)) all.push(['content-length', length]);
    current.isSent = true;
    socket.ref().setTimeout(PATIENCE);

    // A body is read from a stream, which lets a later request without one go first.
    const supply = body?.take();
    try {
      let chunk = supply && (await supply.read());
      socket.cork();
      socket.write(`${method} ${url.pathname}${url.search} HTTP/1.1\r\n${formatFields(all)}\r\n`, 'latin1');
      if (length > 0) socket.write(chunk);
      for (; isChunked && chunk && !socket.destroyed; chunk = await supply.read()) {
        socket.cork();
        if (chunk.length > 0)
          for (const part of [`${chunk.length.toString(16)}\r\n`, chunk, '\r\n']) socket.write(part);
        while (socket.writableCorked > 0) socket.uncork();
      }
      if (isChunked) socket.write('0\r\n\r\n');
      socket.uncork();
      answerIfOutside(socket, method, url.origin + url.pathname + url.search);
    } catch (error) {
      socket.destroy(error);
    }
  }

  #read() {
    while (!this.#current?.download?.isFull && !this.#socket.destroyed) {
      const piece = this.#current && this.#parser.next();
      if (piece) {
        this.#take(piece);
        continue;
      }
      const bytes = this.#socket.read();
      if (bytes === null) return;
      this.#parser.feed(bytes);
    }
  }

  /** @param {import('internal/http/parser').Piece} piece */
  #take({ head, body, trailers, error }) {
    const current = this.#current;
    if (error) this.#socket.destroy(Object.assign(error, { name: 'HTTPParserError' }));
    if (body) current.download.add(body);
    if (trailers && current.download) this.#finish();
    if (!head || head.statusCode < 200) return;

    spend('fetched');
    const [, seconds] = /timeout=(\d+)/.exec(`${combinedFields(head.rawHeaders)['keep-alive']}`) ?? [];
    const keepAlive = seconds === undefined ? KEEP_ALIVE : Number(seconds) * 1000 - KEEP_ALIVE_MARGIN;
    this.#parser.skipsBody = current.order.method === 'HEAD';
    current.keepAlive = head.keepsAlive && !this.#parser.skipsBody ? keepAlive : 0;
    current.download = new Download({ resume: () => this.#read(), cancel: () => this.#abandon(current) });
    current.order.onResponse(head, current.download);
  }

  #finish() {
    const [{ download, keepAlive }, socket] = [this.#current, this.#socket];
    this.#current = undefined;
    download.end();
    if (keepAlive <= 0) return void socket.destroy();
    const releaseConnection = () => {
      this.isBusy = false;
      socket.unref().setTimeout(keepAlive);
    };
    return void setImmediate(releaseConnection);
  }

  #onEnd() {
    this.#parser.end();
    this.#read();
    this.#socket.destroy(this.#current && clientError('SocketError', 'SOCKET', 'other side closed'));
  }

  #onTimeout() {
    const part = this.#current?.download ? 'Body' : 'Headers';
    const code = `${part.toUpperCase()}_TIMEOUT`;
    this.#socket.destroy(this.#current && clientError(`${part}TimeoutError`, code, `${part} Timeout Error`));
  }

  /** @param {unknown} cause */
  #fail(cause) {
    const current = this.#current;
    this.#current = this.#socket = undefined;
    this.isBusy = false;
    if (current?.download) current.download.fail(new TypeError('terminated', { cause }));
    else current?.order.onError(cause);
  }
}

/** By origin. @type {Map<string, Client[]>} */
const pools = new Map();

/** Sends a request on the first connection that is free, or a new one. Gives the function that abandons it. @param {Order} order */
function dispatch(order) {
  const clients = pools.get(order.url.origin) ?? [];
  pools.set(order.url.origin, clients);
  if (clients.every((client) => client.isBusy)) clients.push(new Client());
  return clients.find((client) => !client.isBusy).start(order);
}

module.exports = { dispatch };
