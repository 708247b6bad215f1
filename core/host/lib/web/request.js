// https://fetch.spec.whatwg.org/#request-class

const runtime = require('internal/runtime');
const { extractBody, includeBody } = require('web/body');
const { Headers, TOKEN } = require('web/headers');
const { defineInterface, inspectBy } = require('web/interface');
const { URL } = require('web/url');

/** The options that are only kept, with their defaults. `redirect` is the one that `fetch` looks at. */
const SETTINGS = {
  destination: '',
  referrer: 'about:client',
  referrerPolicy: '',
  mode: 'cors',
  credentials: 'same-origin',
  cache: 'default',
  redirect: 'follow',
  integrity: '',
  keepalive: false,
  isReloadNavigation: false,
  isHistoryNavigation: false,
};

/**
 * `signal` is the one that the program gave, if any.
 * @type {(request: Request) => { body: any, signal?: AbortSignal, settings: Record<string, unknown> }}
 */
let partsOf;

/** A relative URL is taken from the page's, where there is one. @param {unknown} input */
function parseUrl(input) {
  try {
    return new URL(`${input}`, runtime.baseUrl);
  } catch (cause) {
    throw new TypeError(`Failed to parse URL from ${input}`, { cause });
  }
}

/** @param {unknown} given */
function toMethod(given) {
  const method = `${given}`;
  if (!TOKEN.test(method)) throw new TypeError(`'${method}' is not a valid HTTP method.`);
  if (/^(connect|trace|track)$/i.test(method)) throw new TypeError(`'${method}' HTTP method is unsupported.`);
  return /^(delete|get|head|options|post|put)$/i.test(method) ? method.toUpperCase() : method;
}

class Request {
  #url;
  #method;
  #headers;
  #settings;
  /** @type {any} */
  #body = null;
  /** @type {any} */
  #givenSignal;
  /** @type {AbortSignal | undefined} */
  #signal;

  static {
    partsOf = (request) => ({ body: request.#body, signal: request.#givenSignal, settings: request.#settings });
  }

  /** @param {unknown} input @param {any} [options] */
  constructor(input, options = undefined) {
    const init = options ?? {};
    /** @type {Request | undefined} */
    const base = input instanceof Request ? input : undefined;
    const given = base && partsOf(base);
    const url = parseUrl(base ? base.url : input);
    if (url.username || url.password) {
      throw new TypeError(`Request cannot be constructed from a URL that includes credentials: ${input}`);
    }
    this.#url = url.href;
    this.#method = toMethod(init.method === undefined ? (base?.method ?? 'GET') : init.method);
    this.#headers = new Headers(init.headers ?? base?.headers);
    this.#givenSignal = init.signal === undefined ? given?.signal : (init.signal ?? undefined);
    if (this.#givenSignal && typeof this.#givenSignal.addEventListener !== 'function') {
      throw new TypeError("Failed to construct 'Request': member signal is not of type AbortSignal.");
    }
    this.#settings = { ...(given?.settings ?? SETTINGS) };
    for (const name of Object.keys(SETTINGS)) this.#settings[name] = init[name] ?? this.#settings[name];

    const hasOwnBody = init.body !== undefined && init.body !== null;
    if (!hasOwnBody && !given?.body) return;
    if (this.#method === 'GET' || this.#method === 'HEAD') {
      throw new TypeError('Request with GET/HEAD method cannot have body.');
    }
    if (!hasOwnBody && given.body.isUnusable) {
      throw new TypeError('Cannot construct a Request with a Request object that has already been used.');
    }
    const { body, type, isStream } = hasOwnBody ? extractBody(init.body) : { body: given.body.handOver() };
    if (isStream && !init.duplex) throw new TypeError('RequestInit: duplex option is required when sending a body.');
    if (type && !this.#headers.has('content-type')) this.#headers.set('content-type', type);
    this.#body = body;
  }

  get method() {
    return this.#method;
  }

  get url() {
    return this.#url;
  }

  get headers() {
    return this.#headers;
  }

  get signal() {
    return (this.#signal ??= require('web/abort').AbortSignal.any(this.#givenSignal ? [this.#givenSignal] : []));
  }

  get duplex() {
    return 'half';
  }

  clone() {
    if (this.#body?.isUnusable) throw new TypeError('unusable');
    const options = { ...this.#settings, method: this.#method, headers: this.#headers, signal: this.#givenSignal };
    const copy = new Request(this.#url, options);
    copy.#body = this.#body?.clone() ?? null;
    return copy;
  }
}

for (const name of Object.keys(SETTINGS)) {
  /** @this {Request} */
  const get = function () {
    return partsOf(this).settings[name];
  };
  Object.defineProperty(Request.prototype, name, { get, configurable: true });
}
includeBody(Request, (request) => partsOf(request).body);
defineInterface(Request);
inspectBy(Request, ['method', 'url', 'headers', ...Object.keys(SETTINGS), 'signal']);

module.exports = { Request, parseUrl, partsOf };
