// https://url.spec.whatwg.org/#url-class

const { defineInterface, inspectBy, requireArguments } = require('web/interface');
const { percentEncode } = require('web/url/percent');
const { DEFAULT_PORTS, parseUrl } = require('web/url/record');
const { URLSearchParams, bindToUrl } = require('web/url/search-params');

/** @param {unknown} value */
const text = (value) => `${value}`.toWellFormed().replace(/[\t\n\r]/g, '');

/** @param {unknown} input @param {unknown} [base] */
function tryParse(input, base) {
  const baseRecord = base === undefined ? undefined : parseUrl(`${base}`);
  return baseRecord === null ? null : parseUrl(`${input}`, baseRecord);
}

/** @param {unknown} input @param {unknown} [base] */
function parseOrThrow(input, base) {
  const record = tryParse(input, base);
  if (record) return record;
  const details = { code: 'ERR_INVALID_URL', input: `${input}`, ...(base !== undefined && { base: `${base}` }) };
  throw Object.assign(new TypeError('Invalid URL'), details);
}

class URL {
  #record;
  /** @type {InstanceType<typeof URLSearchParams> | undefined} */
  #params;

  /** @param {unknown} input @param {unknown} [base] */
  constructor(input, base = undefined) {
    requireArguments(arguments.length, 'url');
    this.#record = parseOrThrow(input, base);
  }

  /** @param {unknown} input @param {unknown} [base] */
  static canParse(input, base = undefined) {
    return tryParse(input, base) !== null;
  }

  /** @param {unknown} input @param {unknown} [base] */
  static parse(input, base = undefined) {
    return URL.canParse(input, base) ? new URL(input, base) : null;
  }

  /** @param {unknown} _blob */
  static createObjectURL(_blob) {
    binding('host').refuse('URL.createObjectURL');
  }

  /** @param {unknown} _url */
  static revokeObjectURL(_url) {
    binding('host').refuse('URL.revokeObjectURL');
  }

  toString() {
    return this.#record.href;
  }

  get href() {
    return this.#record.href;
  }

  set href(value) {
    this.#record = parseOrThrow(value);
    this.#refreshParams();
  }

  /** @returns {string} */
  get origin() {
    const { scheme, isSpecial, hostAndPort, pathname } = this.#record;
    if (scheme === 'blob' && /^https?:/.test(pathname)) return URL.parse(pathname)?.origin ?? 'null';
    return isSpecial && scheme !== 'file' ? `${scheme}://${hostAndPort}` : 'null';
  }

  get protocol() {
    return `${this.#record.scheme}:`;
  }

  set protocol(value) {
    const scheme = /^[a-z][a-z0-9+.-]*(?=:|$)/.exec(text(value).toLowerCase())?.[0];
    const record = this.#record;
    if (!scheme || DEFAULT_PORTS.has(scheme) !== record.isSpecial || (record.isSpecial && !record.host)) return;
    if (scheme === 'file' && (record.port || record.username || record.password)) return;
    record.scheme = scheme;
    record.setPort(record.port);
  }

  get username() {
    return this.#record.username;
  }

  set username(value) {
    if (this.#record.hasServer) this.#record.username = percentEncode(`${value}`, 'userinfo');
  }

  get password() {
    return this.#record.password;
  }

  set password(value) {
    if (this.#record.hasServer) this.#record.password = percentEncode(`${value}`, 'userinfo');
  }

  get host() {
    return this.#record.hostAndPort;
  }

  set host(value) {
    const [, host, port] = /^(\[.*\]|[^:/?#\\]*)(?::(\d+))?/.exec(text(value));
    if (typeof this.#record.path !== 'string' && this.#record.setHost(host) && port) this.port = port;
  }

  get hostname() {
    return this.#record.host ?? '';
  }

  set hostname(value) {
    if (typeof this.#record.path !== 'string') this.#record.setHost(text(value).split(/[/?#\\]/)[0]);
  }

  get port() {
    return this.#record.port;
  }

  set port(value) {
    const digits = /^(\d+|$)/.exec(text(value))?.[0];
    if (digits !== undefined && this.#record.hasServer) this.#record.setPort(digits);
  }

  get pathname() {
    return this.#record.pathname;
  }

  set pathname(value) {
    if (typeof this.#record.path !== 'string') this.#record.setPath(text(value));
  }

  get search() {
    return this.#record.query ? `?${this.#record.query}` : '';
  }

  set search(value) {
    this.#record.setQuery(text(value) === '' ? null : text(value).replace(/^\?/, ''));
    this.#refreshParams();
  }

  get searchParams() {
    if (!this.#params) {
      this.#params = new URLSearchParams();
      this.#refreshParams();
    }
    return this.#params;
  }

  get hash() {
    return this.#record.fragment ? `#${this.#record.fragment}` : '';
  }

  set hash(value) {
    this.#record.setFragment(text(value) === '' ? null : text(value).replace(/^#/, ''));
  }

  toJSON() {
    return this.#record.href;
  }

  #refreshParams() {
    if (this.#params)
      bindToUrl(this.#params, this.#record.query ?? '', (query) => (this.#record.query = query || null));
  }
}

defineInterface(URL);
inspectBy(URL, [
  'href',
  'origin',
  'protocol',
  'username',
  'password',
  'host',
  'hostname',
  'port',
  'pathname',
  'search',
  'searchParams',
  'hash',
]);
for (const key of ['canParse', 'parse', 'createObjectURL', 'revokeObjectURL']) {
  Object.defineProperty(URL, key, { enumerable: true });
}

module.exports = { URL, URLSearchParams };
