// https://fetch.spec.whatwg.org/#fetch-method

const page = binding('page');
const { whenAborted } = require('browser/event-target');
const { fail, requireCount } = require('browser/failures');
const { resolveAddress, sendRequest } = require('browser/network');
const { Request, partsOf } = require('web/request');
const { BODILESS_STATUSES, makeResponse } = require('web/response');

/**
 * A promise that a task settles, unless `signal` is aborted first.
 * @param {AbortSignal | undefined} signal
 * @param {(resolve: (value: any) => void, reject: (error: Error) => void) => Ticket} start
 */
function abortable(signal, start) {
  return new Promise((resolve, reject) => {
    if (signal?.aborted) throw signal.reason;
    const ticket = start(resolve, reject);
    if (!signal) return;
    whenAborted(signal, () => {
      page.cancelTask(ticket);
      reject(signal.reason);
    });
  });
}

/** A body comes after the head, in a task of its own. @param {string} text @param {AbortSignal | undefined} signal */
function supplyOf(text, signal) {
  let isSpent = false;
  const bytes = new Uint8Array(binding('encoding').encode(text, 'utf8'));
  /** @param {(value: unknown) => void} resolve */
  const start = (resolve) => page.awaitBody('body', () => resolve(bytes));
  return {
    async read() {
      if (isSpent) return undefined;
      isSpent = true;
      return await abortable(signal, start);
    },
    cancel() {},
  };
}

/** @param {import('browser/network').Answer} answer @param {string} method @param {AbortSignal | undefined} signal */
function responseOf({ url, status, statusText, type, body, isLocal }, method, signal) {
  const fields = { url, status, statusText, type: isLocal ? 'basic' : 'cors', headers: { 'content-type': type } };
  if (BODILESS_STATUSES.includes(status)) return makeResponse(fields);
  return makeResponse(fields, { supply: supplyOf(method === 'HEAD' ? '' : body, signal) });
}

/** @param {unknown} input @param {any} [options] */
function fetch(input, options = undefined) {
  try {
    requireCount('Window.fetch', arguments.length, 1);
    if (!(input instanceof Request) && !resolveAddress(`${input}`)) {
      fail('Window.fetch', `Failed to parse URL from ${input}`);
    }
    const request = new Request(input, options);
    const { signal } = partsOf(request);
    return abortable(signal, (resolve, reject) =>
      sendRequest(resolveAddress(request.url), (answer) =>
        answer ? resolve(responseOf(answer, request.method, signal)) : reject(new TypeError('Failed to fetch')),
      ),
    );
  } catch (error) {
    return Promise.reject(error);
  }
}

module.exports = { fetch };
