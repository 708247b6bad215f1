// https://fetch.spec.whatwg.org/#response-class

const { Body, extractBody, includeBody } = require('web/body');
const { Headers, copy, freeze } = require('web/headers');
const { defineInterface, inspectBy } = require('web/interface');

const BODILESS_STATUSES = [101, 204, 205, 304];
const REDIRECT_STATUSES = [301, 302, 303, 307, 308];

/**
 * @typedef {object} Fields
 * @property {number} status
 * @property {string} [statusText]
 * @property {unknown} [headers]
 * @property {string} [type]
 * @property {string} [url]
 * @property {boolean} [redirected]
 */

/**
 * A response as `fetch` gives it. Its content is `bytes`, or a `supply` of them, or nothing.
 * @type {(fields: Fields, content?: { bytes?: Uint8Array, supply?: import('web/body').Supply }) => Response}
 */
let makeResponse;

class Response {
  /** @type {Required<Fields> & { headers: any }} */
  #fields;
  /** @type {any} */
  #body = null;

  static {
    makeResponse = (fields, content) => {
      const response = new Response();
      Object.assign(response.#fields, fields, { headers: freeze(new Headers(fields.headers)) });
      response.#body = content ? new Body(content) : null;
      return response;
    };
    includeBody(this, (response) => response.#body);
  }

  /** @param {unknown} [content] @param {any} [init] */
  constructor(content = null, init = undefined) {
    const status = init?.status === undefined ? 200 : Math.trunc(init.status);
    const statusText = `${init?.statusText ?? ''}`;
    if (!(status >= 200 && status <= 599)) {
      throw new RangeError('init["status"] must be in the range of 200 to 599, inclusive.');
    }
    if (/[^\t -~\x80-\xff]/.test(statusText)) throw new TypeError('Invalid statusText');
    const headers = new Headers(init?.headers);
    this.#fields = { status, statusText, headers, type: 'default', url: '', redirected: false };
    if (content === null) return;
    if (BODILESS_STATUSES.includes(status)) {
      throw new TypeError(`Response constructor: Invalid response status code ${status}`);
    }
    const { body, type } = extractBody(content);
    if (type && !headers.has('content-type')) headers.set('content-type', type);
    this.#body = body;
  }

  static error() {
    return makeResponse({ status: 0, type: 'error' });
  }

  /** @param {unknown} data @param {any} [init] */
  static json(data, init = undefined) {
    const text = JSON.stringify(data);
    if (text === undefined) throw new TypeError('Value is not JSON serializable');
    const headers = new Headers(init?.headers);
    if (!headers.has('content-type')) headers.set('content-type', 'application/json');
    return new Response(text, { status: init?.status, statusText: init?.statusText, headers });
  }

  /** @param {unknown} url */
  static redirect(url, status = 302) {
    const location = require('web/request').parseUrl(url).href;
    if (!REDIRECT_STATUSES.includes(status)) throw new RangeError(`Invalid status code ${status}`);
    return makeResponse({ status, headers: { location } });
  }

  get type() {
    return this.#fields.type;
  }

  get url() {
    return this.#fields.url;
  }

  get redirected() {
    return this.#fields.redirected;
  }

  get status() {
    return this.#fields.status;
  }

  get ok() {
    return this.status >= 200 && this.status <= 299;
  }

  get statusText() {
    return this.#fields.statusText;
  }

  get headers() {
    return this.#fields.headers;
  }

  clone() {
    if (this.#body?.isUnusable) throw new TypeError('Response.clone: Body has already been consumed.');
    const response = new Response();
    response.#fields = { ...this.#fields, headers: copy(this.#fields.headers) };
    response.#body = this.#body?.clone() ?? null;
    return response;
  }
}

defineInterface(Response);
inspectBy(Response, ['status', 'statusText', 'headers', 'body', 'bodyUsed', 'ok', 'redirected', 'type', 'url']);

module.exports = { BODILESS_STATUSES, REDIRECT_STATUSES, Response, makeResponse };
