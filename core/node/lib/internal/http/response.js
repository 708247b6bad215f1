// https://nodejs.org/docs/latest-v22.x/api/http.html#class-httpserverresponse

const { formatFields, hasWord, isFieldText, pairsOf } = require('internal/http/fields');
const { composeHead, fieldsOf, requireUnsent } = require('internal/http/head');
const { STATUS_CODES } = require('internal/http/names');
const { OutgoingMessage, closeMessage, flush, sendRaw } = require('internal/http/outgoing');
const { legacyClass } = require('internal/legacy-class');
const { netError } = require('internal/net/errors');

/** @this {any} @param {any} request */
function ServerResponse(request) {
  OutgoingMessage.call(this);
  Object.assign(this, { req: request, sendDate: true, _hasBody: request.method !== 'HEAD', _sent100: false });
  if (request.httpVersion === '1.0') {
    this.useChunkedEncodingByDefault = hasWord(request.headers.te, 'chunked');
    this.shouldKeepAlive = false;
  }
}

/** @this {any} */
function closeResponse() {
  if (this._httpMessage) closeMessage(this._httpMessage);
}

/**
 * Sends a response that comes before the real one.
 * @param {any} response
 * @param {number} status
 * @param {Function} [callback]
 * @param {[string, unknown][]} [fields]
 */
function inform(response, status, callback, fields = []) {
  sendRaw(response, `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\n${formatFields(fields)}\r\n`, 'latin1', callback);
}

const Class = legacyClass(ServerResponse, OutgoingMessage, {
  statusCode: 200,
  statusMessage: undefined,

  /** @param {any} socket */
  assignSocket(socket) {
    if (socket._httpMessage) throw netError('ERR_HTTP_SOCKET_ASSIGNED');
    socket._httpMessage = this;
    this.socket = socket.on('close', closeResponse);
    this.emit('socket', socket);
    flush(this);
  },

  /** @param {any} socket */
  detachSocket(socket) {
    socket.off('close', closeResponse);
    socket._httpMessage = this.socket = null;
  },

  /** @param {any} given @param {any} [reason] Or the fields. @param {unknown} [fields] */
  writeHead(given, reason, fields) {
    requireUnsent(this, 'write');
    const status = given | 0;
    if (status < 100 || status > 999) throw netError('ERR_HTTP_INVALID_STATUS_CODE', given);
    if (typeof reason === 'string') this.statusMessage = reason;
    else fields ??= reason;
    this.statusCode = status;
    this.statusMessage ||= reason === '' ? '' : (STATUS_CODES[status] ?? 'unknown');

    // By themselves, these fields go straight to the wire, and `getHeader` does not know them.
    const isMerged = fieldsOf(this).length > 0;
    if (isMerged) for (const [name, value] of pairsOf(fields)) this.setHeader(name, value);
    if (!isFieldText(this.statusMessage)) throw netError('ERR_INVALID_CHAR', 'statusMessage');
    if (status < 200 || status === 204 || status === 304) this._hasBody = false;
    if (this._expect_continue && !this._sent100) this.shouldKeepAlive = false;
    composeHead(this, `HTTP/1.1 ${status} ${this.statusMessage}`, isMerged ? undefined : fields);
    return this;
  },

  _implicitHeader() {
    this.writeHead(this.statusCode);
  },

  /** @param {Function} [callback] */
  writeContinue(callback) {
    inform(this, 100, callback);
    this._sent100 = true;
  },

  /** @param {Function} [callback] */
  writeProcessing(callback) {
    inform(this, 102, callback);
  },

  /** @param {Record<string, unknown>} hints @param {Function} [callback] */
  writeEarlyHints({ link, ...others }, callback) {
    if (link) inform(this, 103, callback, [['Link', [link].flat().join(', ')], ...Object.entries(others)]);
  },
});

module.exports = { ServerResponse: Class };
