// Node's `fetch`. https://fetch.spec.whatwg.org/#fetch-method

const { dispatch } = require('internal/fetch/client');
const { pairsOf } = require('internal/http/fields');
const { fetchClient, spend } = require('internal/http/costs');
const { then } = require('internal/promises');
const { Headers, listOf } = require('web/headers');
const { Request, partsOf } = require('web/request');
const { BODILESS_STATUSES, REDIRECT_STATUSES, makeResponse } = require('web/response');
const { URL } = require('web/url');

/** The first call loads Node's HTTP client, which takes this many milliseconds. */
const LOAD_TIME = 50;
const MOST_REDIRECTS = 20;

/** The ports of other protocols. https://fetch.spec.whatwg.org/#bad-port */
const BAD_PORTS =
  `1 7 9 11 13 15 17 19 20 21 22 23 25 37 42 43 53 69 77 79 87 95 101 102 103 104 109 110 111 113 115 117
  119 123 135 137 139 143 161 179 389 427 465 512 513 514 515 526 530 531 532 540 548 554 556 563 587 601 636 989 990
  993 995 1719 1720 1723 2049 3659 4045 4190 5060 5061 6000 6566 6665 6666 6667 6668 6669 6679 6697 10080`.split(/\s+/);

/** @param {unknown} cause */
const fetchFailed = (cause) =>
  new TypeError('fetch failed', { cause: typeof cause === 'string' ? new Error(cause) : cause });

/** @param {any} given @param {any} url @param {string} mode */
function fieldsToSend(given, url, mode) {
  const headers = new Headers(given);
  const encodings = url.protocol === 'https:' ? 'br, gzip, deflate' : 'gzip, deflate';
  const usual = {
    accept: '*/*',
    'accept-language': '*',
    'sec-fetch-mode': mode,
    'user-agent': 'node',
    'accept-encoding': encodings,
  };
  for (const name of ['host', 'connection', 'content-length']) headers.delete(name);
  for (const [name, value] of Object.entries(usual)) if (!headers.has(name)) headers.set(name, value);
  return listOf(headers);
}

/**
 * Undoes a content coding, on the pool as Node does.
 * @param {import('web/body').Supply} supply
 * @param {string | null} coding
 * @returns {import('web/body').Supply}
 */
function decoded(supply, coding) {
  if (coding === 'br') binding('host').refuse('a response in Brotli', 'gzip');
  if (!/^(x-)?gzip$|^deflate$/.test(coding)) return supply;
  const inflater = require('zlib').createUnzip();
  async function feed() {
    for (let chunk; (chunk = await supply.read());) inflater.write(chunk);
    inflater.end();
  }
  then(
    feed(),
    () => {},
    (error) => inflater.destroy(error),
  );
  const chunks = inflater.on('error', () => {})[Symbol.asyncIterator]();
  return { read: async () => (await chunks.next()).value, cancel: (reason) => supply.cancel(reason) };
}

/** One call of `fetch`, through all its redirects. */
class Fetch {
  #request;
  #outcome;
  #redirects = 0;
  /** Gives up the request that is under way, and fails its body. @type {(reason: unknown) => void} */
  #abandon = () => {};

  /** @param {any} request @param {{ resolve: Function, reject: Function }} outcome */
  constructor(request, outcome) {
    const { body, signal } = partsOf(request);
    this.#request = request;
    this.#outcome = outcome;
    if (signal?.aborted) throw signal.reason;
    signal?.addEventListener('abort', () => this.#abort(signal.reason), { once: true });
    this.#send(new URL(request.url), request.method, request.headers, body);
  }

  /** @param {unknown} reason */
  #abort(reason) {
    this.#outcome.reject(reason);
    this.#abandon(reason);
  }

  /** @param {unknown} cause */
  #fail(cause) {
    this.#outcome.reject(fetchFailed(cause));
  }

  /** @param {any} url @param {string} method @param {any} headers @param {any} body */
  #send(url, method, headers, body) {
    if (/^(data|blob):$/.test(url.protocol)) binding('host').refuse(`fetch of a ${url.protocol} URL`, 'new Response()');
    if (url.protocol === 'file:') return this.#fail('not implemented... yet...');
    if (!/^https?:$/.test(url.protocol)) return this.#fail('unknown scheme');
    if (BAD_PORTS.includes(url.port)) return this.#fail('bad port');
    spend('fetch');
    url.hash = '';

    /** @type {any} */
    let download;
    const stop = dispatch({
      url,
      method,
      fields: fieldsToSend(headers, url, this.#request.mode),
      body: body?.bytes ? body.clone() : body,
      onError: (/** @type {unknown} */ error) => this.#fail(error),
      onResponse: (/** @type {any} */ head, /** @type {unknown} */ arriving) => {
        download = arriving;
        this.#receive({ url, method, headers, body }, head, download);
      },
    });
    this.#abandon = (reason) => {
      download?.fail(reason);
      stop();
    };
    return undefined;
  }

  /**
   * @param {{ url: any, method: string, headers: any, body: any }} sent
   * @param {import('internal/http/parser').Head} head
   * @param {import('web/body').Supply} download
   */
  #receive(sent, { statusCode: status, statusMessage: statusText, rawHeaders }, download) {
    const headers = new Headers(pairsOf(rawHeaders).map(([name, value]) => [name.toLowerCase(), value]));
    if (REDIRECT_STATUSES.includes(status) && headers.has('location') && this.#request.redirect !== 'manual') {
      return require('internal/runtime').queueMicrotask(() => this.#follow(sent, status, headers.get('location')));
    }
    const hasBody = sent.method !== 'HEAD' && !BODILESS_STATUSES.includes(status);
    const type = sent.url.origin === new URL(this.#request.url).origin ? 'basic' : 'cors';
    const fields = { status, statusText, headers, type, url: sent.url.href, redirected: this.#redirects > 0 };
    const content = hasBody ? { supply: decoded(download, headers.get('content-encoding')) } : undefined;
    return this.#outcome.resolve(makeResponse(fields, content));
  }

  /**
   * https://fetch.spec.whatwg.org/#http-redirect-fetch
   * @param {{ url: any, method: string, headers: any, body: any }} sent
   * @param {number} status
   * @param {string} location
   */
  #follow({ url, method, headers, body }, status, location) {
    if (this.#request.redirect === 'error') return this.#fail('unexpected redirect');
    if (++this.#redirects > MOST_REDIRECTS) return this.#fail('redirect count exceeded');
    if (!URL.canParse(location, url)) return this.#fail('Invalid URL');
    if (status !== 303 && body && !body.bytes) return this.#fail('');
    const next = new URL(location, url);
    const kept = new Headers(headers);
    const becomesGet = status === 303 ? method !== 'HEAD' : status < 303 && method === 'POST';
    if (becomesGet) for (const name of ['type', 'encoding', 'language', 'location']) kept.delete(`content-${name}`);
    if (next.origin !== url.origin) for (const name of ['authorization', 'cookie']) kept.delete(name);
    return this.#send(next, becomesGet ? 'GET' : method, kept, becomesGet ? null : body);
  }
}

/** @param {unknown} input @param {unknown} init */
async function send(input, init) {
  if (!fetchClient.isLoaded) binding('pool').block('fetch', LOAD_TIME);
  fetchClient.isLoaded = true;
  return await new Promise((resolve, reject) => new Fetch(new Request(input, init), { resolve, reject }));
}

/** A plain function, as Node's prints. @param {unknown} input @param {unknown} [init] */
function fetch(input, init = undefined) {
  return send(input, init);
}

module.exports = { fetch };
