// The head of an outgoing message: the fields that the program sets, and those that say how the body is framed.

const { formatFields, hasWord, pairsOf, validateHeaderName, validateHeaderValue } = require('internal/http/fields');
const { refuseOptions } = require('internal/net/arguments');
const { netError } = require('internal/net/errors');
const { fail, validateString } = require('internal/validators');

/** A message's `{ fields, removed }`: a Map from lower-case names to pairs, and the names that are not to be added. */
const HEAD = Symbol('head');

/** @param {any} message @param {string} action */
function requireUnsent(message, action) {
  if (message._header) throw netError('ERR_HTTP_HEADERS_SENT', action);
}

/** @param {unknown} name */
function keyOf(name) {
  validateString(name, 'name');
  return `${name}`.toLowerCase();
}

/** The fields that have been set. @param {any} message @returns {[string, any][]} */
const fieldsOf = (message) => [...message[HEAD].fields.values()];

/** @type {Record<string, any> & ThisType<any>} */
const headMembers = {
  get headersSent() {
    return Boolean(this._header);
  },

  /** @param {string} name @param {unknown} value */
  setHeader(name, value) {
    requireUnsent(this, 'set');
    validateHeaderName(name);
    validateHeaderValue(name, value);
    this[HEAD].fields.set(name.toLowerCase(), [name, value]);
    return this;
  },

  /** @param {any} headers */
  setHeaders(headers) {
    requireUnsent(this, 'set');
    if (typeof headers?.get !== 'function') fail('ERR_INVALID_ARG_TYPE', 'headers', ['Headers', 'Map'], headers);
    const pairs = [...headers];
    const cookies = pairs.filter(([name]) => name === 'set-cookie').flatMap(([, value]) => value);
    for (const [name, value] of pairs) if (name !== 'set-cookie') this.setHeader(name, value);
    return cookies.length > 0 ? this.setHeader('set-cookie', cookies) : this;
  },

  /** @param {string} name @param {unknown} value */
  appendHeader(name, value) {
    requireUnsent(this, 'append');
    validateHeaderName(name);
    const earlier = this[HEAD].fields.get(name.toLowerCase());
    return earlier ? this.setHeader(earlier[0], [earlier[1], value].flat()) : this.setHeader(name, value);
  },

  /** @param {string} name */
  removeHeader(name) {
    const key = keyOf(name);
    requireUnsent(this, 'remove');
    if (key === 'date') this.sendDate = false;
    this[HEAD].fields.delete(key);
    this[HEAD].removed.add(key);
  },

  /** @param {string} name */
  getHeader(name) {
    return this[HEAD].fields.get(keyOf(name))?.[1];
  },

  /** @param {string} name */
  hasHeader(name) {
    return this[HEAD].fields.has(keyOf(name));
  },

  getHeaderNames() {
    return [...this[HEAD].fields.keys()];
  },

  getRawHeaderNames() {
    return fieldsOf(this).map(([name]) => name);
  },

  getHeaders() {
    const pairs = fieldsOf(this).map(([name, value]) => [name.toLowerCase(), value]);
    return { __proto__: null, ...Object.fromEntries(pairs) };
  },

  /** @param {unknown} trailers */
  addTrailers(trailers) {
    this._trailer = formatFields(checked(trailers));
  },
};

/** @param {unknown} fields */
function checked(fields) {
  const pairs = pairsOf(fields);
  for (const [name, value] of pairs) {
    validateHeaderName(name);
    validateHeaderValue(name, value);
  }
  return pairs;
}

/**
 * Decides whether the connection outlives the message, and gives the fields that say so.
 * @param {any} message
 * @param {Map<string, unknown>} given
 * @returns {[string, unknown][]}
 */
function connectionFields(message, given) {
  if (given.has('connection')) {
    if (hasWord(given.get('connection'), 'close')) message._last = true;
    else message.shouldKeepAlive = true;
    return [];
  }
  if (message[HEAD].removed.has('connection')) {
    message._last = !message.shouldKeepAlive;
    return [];
  }
  const hasKnownEnd = given.has('content-length') || message.useChunkedEncodingByDefault || message.agent;
  const keepsAlive = message.shouldKeepAlive && hasKnownEnd;
  message._last ||= !keepsAlive;
  if (!keepsAlive || message.maxRequestsOnConnectionReached) return [['Connection', 'close']];
  if (!message._keepAliveTimeout || given.has('keep-alive')) return [['Connection', 'keep-alive']];
  const most = message._maxRequestsPerSocket > 0 ? `, max=${message._maxRequestsPerSocket}` : '';
  return [
    ['Connection', 'keep-alive'],
    ['Keep-Alive', `timeout=${Math.floor(message._keepAliveTimeout / 1000)}${most}`],
  ];
}

/**
 * Decides how the body's end is marked: by a length, a last chunk, or the end of the connection.
 * @param {any} message
 * @param {Map<string, unknown>} given
 * @returns {[string, unknown][]}
 */
function framingFields(message, given) {
  const { removed } = message[HEAD];
  message.chunkedEncoding = message._hasBody && hasWord(given.get('transfer-encoding'), 'chunked');
  if (given.has('content-length') || given.has('transfer-encoding') || !message._hasBody) return [];
  const mayFrame = message.useChunkedEncodingByDefault;
  if (mayFrame && message._contentLength !== null && !given.has('trailer') && !removed.has('content-length')) {
    return [['Content-Length', message._contentLength]];
  }
  message.chunkedEncoding = mayFrame && !removed.has('transfer-encoding');
  message._last ||= !message.chunkedEncoding;
  return message.chunkedEncoding ? [['Transfer-Encoding', 'chunked']] : [];
}

/**
 * Fixes the head. It is sent with the first of the body.
 * @param {any} message
 * @param {string} firstLine
 * @param {unknown} [fields] Used in place of those that have been set.
 */
function composeHead(message, firstLine, fields) {
  refuseOptions(message, ['strictContentLength']);
  const pairs = fields ? checked(fields) : fieldsOf(message);
  const given = new Map(pairs.map(([name, value]) => [name.toLowerCase(), value]));
  /** @type {[string, unknown][]} */
  const added =
    message.sendDate && !given.has('date') ? [['Date', new Date(binding('handles').timestamp()).toUTCString()]] : [];
  added.push(...connectionFields(message, given), ...framingFields(message, given));
  if (given.has('trailer') && !message.chunkedEncoding) throw netError('ERR_HTTP_TRAILER_INVALID');
  message._header = `${firstLine}\r\n${formatFields([...pairs, ...added])}\r\n`;
  if (given.has('expect')) message.flushHeaders();
}

module.exports = { HEAD, composeHead, fieldsOf, headMembers, requireUnsent };
