// What the simulated network answers: a reply of the run's input, a file of the program, or a 404.

const page = binding('page');
const { URL } = require('web/url');

/** @type {Record<number, string>} */
const STATUS_TEXTS = {
  200: 'OK',
  201: 'Created',
  204: 'No Content',
  400: 'Bad Request',
  401: 'Unauthorized',
  403: 'Forbidden',
  404: 'Not Found',
  429: 'Too Many Requests',
  500: 'Internal Server Error',
  503: 'Service Unavailable',
};

/** @typedef {{ url: string, status: number, statusText: string, type: string, body: string, isLocal: boolean }} Answer */

/** An absolute address without its fragment, or undefined if there is none. @param {string} written */
const resolveAddress = (written) =>
  URL.canParse(written, page.address) ? new URL(written, page.address).href.replace(/#.*/, '') : undefined;

/** @param {string} text */
function decoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/**
 * Calls `onAnswer` in a later task. Without an answer, the request has failed.
 * @param {string} url An absolute one.
 * @param {(answer?: Answer) => void} onAnswer
 */
function sendRequest(url, onAnswer) {
  if (/^(data|blob):/.test(url)) binding('host').refuse(`a request for a ${url.slice(0, 5)} URL`);
  if (!/^https?:/.test(url)) return page.awaitNetwork(url, undefined, () => onAnswer());
  const isLocal = url.startsWith(page.address);
  const name = isLocal ? url.slice(page.address.length - 1) : url;
  const [status, body, latency] = page.answer(name, isLocal ? decoded(name.replace(/\?.*/, '')) : undefined);
  const type = /^\s*[[{]/.test(body) ? 'application/json' : 'text/plain';
  const statusText = STATUS_TEXTS[status] ?? '';
  return page.awaitNetwork(name, latency, () => onAnswer({ url, status, statusText, type, body, isLocal }));
}

module.exports = { resolveAddress, sendRequest };
