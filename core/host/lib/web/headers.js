// https://fetch.spec.whatwg.org/#headers-class

const { defineInterface } = require('web/interface');

const TOKEN = /^[\w!#$%&'*+.^`|~-]+$/;
const SET_COOKIE = 'set-cookie';

/**
 * What only this runtime may do with a Headers.
 * @type {{ listOf(headers: Headers): [string, string][], freeze(headers: Headers): Headers, copy(headers: Headers): Headers }}
 */
let internals;

/** @param {unknown} value */
function toByteString(value) {
  const text = `${value}`;
  const index = text.search(/[^\0-\xff]/);
  if (index < 0) return text;
  throw new TypeError(
    `Cannot convert argument to a ByteString because the character at index ${index} has a value of ` +
      `${text.charCodeAt(index)} which is greater than 255.`,
  );
}

/**
 * The name, and the value if `wanted` is 2, as `method` takes them.
 * @param {string} method
 * @param {unknown[]} args
 * @param {number} wanted
 */
function readArguments(method, args, wanted) {
  if (args.length < wanted) {
    const found = `${args.length > 0 ? 'only ' : ''}${args.length}`;
    throw new TypeError(`Headers.${method}: ${wanted} argument${wanted > 1 ? 's' : ''} required, but ${found} found.`);
  }
  const name = toByteString(args[0]);
  const value = wanted > 1 ? toByteString(args[1]).replace(/^[\t\n\r ]+|[\t\n\r ]+$/g, '') : '';
  if (!TOKEN.test(name)) throw new TypeError(`Headers.${method}: "${name}" is an invalid header name.`);
  if (/[\0\r\n]/.test(value)) throw new TypeError(`Headers.${method}: "${value}" is an invalid header value.`);
  return { name, key: name.toLowerCase(), value };
}

class Headers {
  /**
   * By lower-case name: the name as it was first written, and its values.
   * @type {Map<string, { name: string, values: string[] }>}
   */
  #fields = new Map();
  #isFrozen = false;

  static {
    internals = {
      listOf: (headers) => [...headers.#fields].map(([key, { name }]) => [name, headers.get(key)]),
      freeze(headers) {
        headers.#isFrozen = true;
        return headers;
      },
      copy: (headers) => (headers.#isFrozen ? internals.freeze(new Headers(headers)) : new Headers(headers)),
    };
  }

  /** @param {any} [init] */
  constructor(init = undefined) {
    if (init === undefined) return;
    if (Object(init) !== init) {
      throw new TypeError(
        'Headers constructor: Argument 1 could not be converted to one of: sequence<sequence<ByteString>>, ' +
          'record<ByteString, ByteString>.',
      );
    }
    if (#fields in init) {
      for (const [key, { name, values }] of init.#fields) this.#fields.set(key, { name, values: [...values] });
      return;
    }
    for (const given of init[Symbol.iterator] ? init : Object.entries(init)) {
      const pair = [...given];
      if (pair.length !== 2) {
        throw new TypeError(`Headers constructor: expected name/value pair to be length 2, found ${pair.length}.`);
      }
      this.append(...pair);
    }
  }

  get #editable() {
    if (this.#isFrozen) throw new TypeError('immutable');
    return this.#fields;
  }

  /** @param {unknown[]} args */
  append(...args) {
    const { name, key, value } = readArguments('append', args, 2);
    if (!this.#editable.has(key)) this.#fields.set(key, { name, values: [] });
    this.#fields.get(key).values.push(value);
  }

  /** @param {unknown[]} args */
  delete(...args) {
    this.#editable.delete(readArguments('delete', args, 1).key);
  }

  /** @param {unknown[]} args */
  get(...args) {
    const { key } = readArguments('get', args, 1);
    return this.#fields.get(key)?.values.join(key === 'cookie' ? '; ' : ', ') ?? null;
  }

  /** @param {unknown[]} args */
  has(...args) {
    return this.#fields.has(readArguments('has', args, 1).key);
  }

  /** @param {unknown[]} args */
  set(...args) {
    const { name, key, value } = readArguments('set', args, 2);
    this.#editable.set(key, { name, values: [value] });
  }

  getSetCookie() {
    return [...(this.#fields.get(SET_COOKIE)?.values ?? [])];
  }

  /** Sorted by name, with each cookie by itself. */
  #pairs() {
    const valuesOf = (/** @type {string} */ key) => (key === SET_COOKIE ? this.getSetCookie() : [this.get(key)]);
    return [...this.#fields.keys()].sort().flatMap((key) => valuesOf(key).map((value) => [key, value]));
  }

  keys() {
    return this.#pairs()
      .map(([key]) => key)
      .values();
  }

  values() {
    return this.#pairs()
      .map(([, value]) => value)
      .values();
  }

  entries() {
    return this.#pairs().values();
  }

  /** @param {Function} callback @param {unknown} [self] */
  forEach(callback, self = undefined) {
    for (const [key, value] of this.#pairs()) callback.call(self, value, key, this);
  }

  [Symbol.iterator]() {
    return this.entries();
  }

  /** @param {number} depth @param {object} options */
  [Symbol.for('nodejs.util.inspect.custom')](depth, options) {
    return require('internal/inspect').inspectAs(this, Object.fromEntries(internals.listOf(this)), depth, options);
  }
}

defineInterface(Headers);

module.exports = { Headers, TOKEN, ...internals };
