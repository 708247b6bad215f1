// A host outside the run is never contacted. Each request to one gets the reply that the run's input has for its URL.

const { answer, replyFor, timestamp } = binding('handles');
const { Buffer } = require('buffer');
const { formatFields } = require('internal/http/fields');
const { STATUS_CODES } = require('internal/http/names');

/** @param {string} body */
function typeOf(body) {
  if (/^\s*[[{]/.test(body)) return 'application/json';
  return /^\s*</.test(body) ? 'text/html' : 'text/plain';
}

/**
 * Call it once a whole request has been written to a connected socket. It does nothing for a socket within the run.
 * @param {any} socket
 * @param {string} method
 * @param {string} url
 */
function answerIfOutside(socket, method, url) {
  if (!socket._handle?.isOutside) return;
  const { status, body, latency } = replyFor(url);
  const hasBody = method !== 'HEAD' && status !== 204 && status !== 304;
  const fields = formatFields([
    ['Date', new Date(timestamp()).toUTCString()],
    ['Content-Type', `${typeOf(body)}; charset=utf-8`],
    ['Content-Length', Buffer.byteLength(body)],
    ['X-Simulated-By', 'Loopline'],
  ]);
  const reply = `HTTP/1.1 ${status} ${STATUS_CODES[status] ?? 'unknown'}\r\n${fields}\r\n${hasBody ? body : ''}`;
  answer(socket._handle.socket, url, Buffer.from(reply), latency);
}

module.exports = { answerIfOutside };
