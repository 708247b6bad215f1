// https://url.spec.whatwg.org/#interface-urlsearchparams

const { defineInterface, requireArguments } = require('web/interface');
const { percentDecode, percentEncode } = require('web/url/percent');

const INSPECT = Symbol.for('nodejs.util.inspect.custom');

/** @param {unknown} value */
const text = (value) => `${value}`.toWellFormed();

/** @param {string} query @returns {string[][]} */
const parseQuery = (query) =>
  query
    .split('&')
    .filter(Boolean)
    .map((pair) => /^([^=]*)=?(.*)$/s.exec(pair.replaceAll('+', ' ')).slice(1).map(percentDecode));

/** @param {any} init @returns {string[][]} */
function pairsOf(init) {
  if (Object(init) !== init) return parseQuery(text(init ?? '').replace(/^\?/, ''));
  return Array.from(init[Symbol.iterator] ? init : Object.entries(init), (/** @type {any} */ given) => {
    const pair = Object(given) === given ? Array.from(given, text) : [];
    if (pair.length !== 2) require('internal/validators').fail('ERR_INVALID_TUPLE', 'Each query pair', '[name, value]');
    return pair;
  });
}

/**
 * Items in braces, on one line if they fit.
 * @param {string} name
 * @param {string[]} items
 * @param {number} breakLength
 */
function braced(name, items, breakLength) {
  if (items.length === 0) return `${name} {}`;
  const line = items.join(', ');
  return line.length > breakLength ? `${name} {\n  ${items.join(',\n  ')} }` : `${name} { ${line} }`;
}

/**
 * Gives `params` the pairs of a URL's `query`, and has it report changes. Only URL uses it.
 * @type {(params: URLSearchParams, query: string, onChange: (query: string) => void) => void}
 */
let bindToUrl;

class URLSearchParams {
  #pairs;
  /** @type {((query: string) => void) | undefined} */
  #onChange;

  /** @param {unknown} [init] A query, pairs, or an object. */
  constructor(init = undefined) {
    this.#pairs = pairsOf(init);
  }

  static {
    bindToUrl = (params, query, onChange) => {
      params.#pairs = parseQuery(query);
      params.#onChange = onChange;
    };
  }

  get size() {
    return this.#pairs.length;
  }

  /** @param {unknown} name @param {unknown} value */
  append(name, value) {
    requireArguments(arguments.length, 'name', 'value');
    this.#update([...this.#pairs, [text(name), text(value)]]);
  }

  /** @param {unknown} name @param {unknown} [value] */
  delete(name, value = undefined) {
    requireArguments(arguments.length, 'name');
    const dropped = this.#matching(name, value);
    this.#update(this.#pairs.filter((pair) => !dropped.includes(pair)));
  }

  /** @param {unknown} name */
  get(name) {
    requireArguments(arguments.length, 'name');
    return this.#matching(name)[0]?.[1] ?? null;
  }

  /** @param {unknown} name */
  getAll(name) {
    requireArguments(arguments.length, 'name');
    return this.#matching(name).map(([, value]) => value);
  }

  /** @param {unknown} name @param {unknown} [value] */
  has(name, value = undefined) {
    requireArguments(arguments.length, 'name');
    return this.#matching(name, value).length > 0;
  }

  /** @param {unknown} name @param {unknown} value */
  set(name, value) {
    requireArguments(arguments.length, 'name', 'value');
    const [first, ...others] = this.#matching(name);
    if (first) first[1] = text(value);
    this.#update(
      first ? this.#pairs.filter((pair) => !others.includes(pair)) : [...this.#pairs, [text(name), text(value)]],
    );
  }

  sort() {
    this.#update(this.#pairs.toSorted(([a], [b]) => Number(a > b) - Number(a < b)));
  }

  entries() {
    return this.#iterate((pair) => [...pair]);
  }

  keys() {
    return this.#iterate(([name]) => name);
  }

  values() {
    return this.#iterate(([, value]) => value);
  }

  /** @param {Function} callback @param {unknown} [thisValue] */
  forEach(callback, thisValue = undefined) {
    require('internal/validators').validateFunction(callback, 'callback');
    for (const [name, value] of this.entries()) callback.call(thisValue, value, name, this);
  }

  toString() {
    const encode = (/** @type {string} */ part) => percentEncode(part, 'form').replaceAll('%20', '+');
    return this.#pairs.map((pair) => pair.map(encode).join('=')).join('&');
  }

  [Symbol.iterator]() {
    return this.entries();
  }

  /**
   * @param {number | null} depth
   * @param {any} options
   * @param {Function} inspect
   */
  [INSPECT](depth, options, inspect) {
    if (depth !== null && depth < 0) return options.stylize('[Object]', 'special');
    const items = this.#pairs.map((pair) => pair.map((part) => inspect(part, options)).join(' => '));
    return braced(this.constructor.name, items, options.breakLength);
  }

  /** @param {unknown} name @param {unknown} [value] */
  #matching(name, value) {
    return this.#pairs.filter((pair) => pair[0] === text(name) && (value === undefined || pair[1] === text(value)));
  }

  /** @param {string[][]} pairs */
  #update(pairs) {
    this.#pairs = pairs;
    this.#onChange?.(this.toString());
  }

  /**
   * An iterator that sees changes.
   * @param {(pair: string[]) => any} select
   * @returns {IterableIterator<any>}
   */
  #iterate(select) {
    const name = 'URLSearchParams Iterator';
    let index = 0;
    return Object.assign(Object.create(Iterator.prototype, { [Symbol.toStringTag]: { value: name } }), {
      next: () =>
        index < this.size ? { value: select(this.#pairs[index++]), done: false } : { value: undefined, done: true },
      [INSPECT]: (_depth, options, inspect) =>
        braced(
          name,
          this.#pairs.slice(index).map((pair) => inspect(select(pair), options)),
          Infinity,
        ),
    });
  }
}

defineInterface(URLSearchParams);

module.exports = { URLSearchParams, bindToUrl };
