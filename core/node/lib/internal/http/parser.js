// HTTP/1.1 messages from bytes that come in any pieces. https://www.rfc-editor.org/rfc/rfc9112
// The codes and reasons of its errors are those that Node's parser gives.

const { Buffer } = require('buffer');
const { METHODS } = require('internal/http/names');
const { TOKEN, hasWord, isFieldText } = require('internal/http/fields');

const MAX_HEADER_SIZE = 16384;

const [CR, LF] = [0x0d, 0x0a];
const REQUEST_LINE = /^(\S+) +([!-~]+)(?: +HTTP\/(0\.9|1\.[01]|2\.0))?$/;
const CHUNK_LINE = /^([\da-f]+)(?:;[\w!#$%&'*+.^`|~=-]*(?:"[^"]*")?)*$/i;

/**
 * @typedef {object} Head
 * @property {string} [method]
 * @property {string} [url]
 * @property {number} [statusCode]
 * @property {string} [statusMessage]
 * @property {string} version Such as "1.1".
 * @property {string[]} rawHeaders Names and values in turn.
 * @property {boolean} keepsAlive
 * @property {boolean} upgrades
 *
 * @typedef {{ head?: Head, body?: Buffer, trailers?: string[], error?: Error }} Piece `trailers` ends a message.
 */

/** @param {string} code @param {string} reason */
const parseError = (code, reason) =>
  Object.assign(new Error(`Parse Error: ${reason}`), { code: `HPE_${code}`, reason });

/** The values of one field, as a list. @param {string[]} raw @param {string} name */
const valuesOf = (raw, name) => raw.filter((_, index) => index % 2 === 1 && raw[index - 1].toLowerCase() === name);

/** @param {string} line */
function readRequestLine(line) {
  const [, method, url, version = '0.9'] = REQUEST_LINE.exec(line) ?? [];
  if (!method) throw parseError('INVALID_CONSTANT', 'Expected HTTP/, RTSP/ or ICE/');
  if (method !== 'CONNECT' && !/^([/*]|[a-z]+:\/\/)/i.test(url))
    throw parseError('INVALID_URL', 'Unexpected start char in url');
  return { method, url, version };
}

/** @param {string} line */
function readStatusLine(line) {
  const [, version, code, statusMessage = ''] = /^HTTP\/(1\.[01]) (\d{3})(?: (.*))?$/.exec(line) ?? [];
  if (!version) throw parseError('INVALID_STATUS', 'Invalid status code');
  return { version, statusCode: Number(code), statusMessage };
}

class Parser {
  /** Set after a head for a message that has no body whatever it says, as the response to HEAD. */
  skipsBody = false;
  /** Whether a message has begun and not ended. */
  isInMessage = false;

  #readsRequests;
  #limit;
  /** @type {Buffer} */
  #bytes = Buffer.alloc(0);
  /** How many more bytes the lines of this part of the message may have. */
  #room = 0;
  #hasEnded = false;
  /** @type {Generator<Piece | undefined>} */
  #pieces = this.#messages();

  /** @param {'request' | 'response'} kind */
  constructor(kind, limit = MAX_HEADER_SIZE) {
    this.#readsRequests = kind === 'request';
    this.#limit = limit;
  }

  /** What has been fed and not yet parsed. */
  get rest() {
    return this.#bytes;
  }

  /** @param {Buffer} bytes */
  feed(bytes) {
    this.#bytes = this.#bytes.length > 0 ? Buffer.concat([this.#bytes, bytes]) : bytes;
  }

  /** No more bytes will come. */
  end() {
    this.#hasEnded = true;
  }

  /** The next piece, or undefined until there are more bytes. Nothing follows an error. @returns {Piece | undefined} */
  next() {
    try {
      return this.#pieces.next().value;
    } catch (error) {
      return { error };
    }
  }

  // Each generator yields undefined when it has to wait.

  *#messages() {
    for (;;) {
      this.#room = this.#limit;
      const head = yield* this.#head();
      const length = this.#lengthOf(head);
      head.keepsAlive &&= length !== Infinity;
      this.skipsBody = false;
      yield { head };

      /** @type {string[]} */
      let trailers = [];
      if (!this.skipsBody && length === 'chunked') trailers = yield* this.#chunks();
      else if (!this.skipsBody) yield* this.#body(Number(length));
      this.isInMessage = false;
      yield { trailers };
    }
  }

  /** @returns {Generator<undefined, Head>} */
  *#head() {
    while (this.#bytes.length === 0 || this.#bytes[0] === CR || this.#bytes[0] === LF) {
      if (this.#bytes.length === 0) yield;
      else this.#bytes = this.#bytes.subarray(1);
    }
    this.isInMessage = true;
    const line = yield* this.#line((start) => this.#checkStart(start));
    const first = this.#readsRequests ? readRequestLine(line) : readStatusLine(line);
    const rawHeaders = yield* this.#fields();
    const connection = valuesOf(rawHeaders, 'connection').join();
    const keepsAlive = first.version === '1.1' ? !hasWord(connection, 'close') : hasWord(connection, 'keep-alive');
    const asksToUpgrade = hasWord(connection, 'upgrade') && valuesOf(rawHeaders, 'upgrade').length > 0;
    const upgrades =
      'method' in first ? asksToUpgrade || first.method === 'CONNECT' : asksToUpgrade && first.statusCode === 101;
    return { ...first, rawHeaders, keepsAlive, upgrades };
  }

  /** Text that cannot begin a message is an error at once. @param {string} start */
  #checkStart(start) {
    const fits = (/** @type {string} */ opening) => opening.startsWith(start.slice(0, opening.length));
    if (!this.#readsRequests && !fits('HTTP/')) throw parseError('INVALID_CONSTANT', 'Expected HTTP/, RTSP/ or ICE/');
    if (this.#readsRequests && !METHODS.some((method) => fits(`${method} `))) {
      throw parseError('INVALID_METHOD', 'Invalid method encountered');
    }
  }

  /** @param {(start: string) => void} [check] @returns {Generator<undefined, string>} */
  *#line(check) {
    for (;;) {
      const end = this.#bytes.indexOf(LF);
      const text = this.#bytes.toString('latin1', 0, end < 0 ? this.#limit + 1 : end);
      check?.(text);
      if (text.length > this.#room) throw parseError('HEADER_OVERFLOW', 'Header overflow');
      if (end >= 0) {
        if (!text.endsWith('\r')) throw parseError('CR_EXPECTED', 'Missing expected CR');
        this.#room -= text.length;
        this.#bytes = this.#bytes.subarray(end + 1);
        return text.slice(0, -1);
      }
      yield;
    }
  }

  *#fields() {
    const raw = [];
    for (let line; (line = yield* this.#line()) !== '';) {
      const name = line.slice(0, Math.max(0, line.indexOf(':')));
      if (!TOKEN.test(name)) throw parseError('INVALID_HEADER_TOKEN', 'Invalid header token');
      if (!isFieldText(line)) throw parseError('INVALID_HEADER_TOKEN', 'Invalid header value char');
      raw.push(name, line.slice(name.length + 1).replace(/^[ \t]+|[ \t]+$/g, ''));
    }
    return raw;
  }

  /** Infinity for a body that lasts until the connection ends. @param {Head} head */
  #lengthOf({ rawHeaders, statusCode }) {
    const lengths = valuesOf(rawHeaders, 'content-length');
    const codings = valuesOf(rawHeaders, 'transfer-encoding').join();
    const isChunked = /(^|,)[ \t]*chunked$/i.test(codings);
    if (this.#readsRequests && codings && !isChunked) {
      throw parseError('INVALID_TRANSFER_ENCODING', 'Request has invalid `Transfer-Encoding`');
    }
    if (lengths.length > 1) throw parseError('UNEXPECTED_CONTENT_LENGTH', 'Duplicate Content-Length');
    if (lengths.length > 0 && isChunked) {
      throw parseError('INVALID_TRANSFER_ENCODING', "Transfer-Encoding can't be present with Content-Length");
    }
    if (!/^\d+$/.test(lengths[0] ?? '0')) {
      throw parseError('INVALID_CONTENT_LENGTH', 'Invalid character in Content-Length');
    }
    if (statusCode < 200 || statusCode === 204 || statusCode === 304) return 0;
    if (isChunked) return 'chunked';
    return Number(lengths[0] ?? (this.#readsRequests ? 0 : Infinity));
  }

  /** @param {number} length */
  *#body(length) {
    for (let missing = length; missing > 0;) {
      const body = this.#bytes.subarray(0, missing);
      if (body.length === 0 && length === Infinity && this.#hasEnded) return;
      this.#bytes = this.#bytes.subarray(body.length);
      missing -= body.length;
      yield body.length > 0 ? { body } : undefined;
    }
  }

  *#chunks() {
    for (;;) {
      this.#room = this.#limit;
      const [, digits] = CHUNK_LINE.exec(yield* this.#line()) ?? [];
      if (!digits) throw parseError('INVALID_CHUNK_SIZE', 'Invalid character in chunk size');
      if (parseInt(digits, 16) === 0) return yield* this.#fields();
      yield* this.#body(parseInt(digits, 16));
      if ((yield* this.#line()) !== '') throw parseError('STRICT', 'Expected LF after chunk data');
    }
  }
}

module.exports = { MAX_HEADER_SIZE, Parser, parseError };
