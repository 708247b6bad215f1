// `classList`. https://dom.spec.whatwg.org/#interface-domtokenlist

const { setAttribute } = require('browser/dom/tree');
const { fail, refuseTheRest } = require('browser/failures');

/** @param {string} method @param {unknown} value */
function checked(method, value) {
  const token = `${value}`;
  if (token === '') fail(`DOMTokenList.${method}`, 'The token provided must not be empty.', 'SyntaxError');
  if (!/\s/.test(token)) return token;
  const fault = `The token provided ('${token}') contains HTML space characters, which are not valid in tokens.`;
  return fail(`DOMTokenList.${method}`, fault, 'InvalidCharacterError');
}

class DOMTokenList {
  #element;
  #indexed = 0;

  /** @param {any} element Its branch. */
  constructor(element) {
    this.#element = element;
  }

  /** Reading them also brings the list's indices up to date. */
  get #tokens() {
    const tokens = [...new Set(this.value.match(/\S+/g))];
    while (this.#indexed > tokens.length) delete this[--this.#indexed];
    this.#indexed = tokens.length;
    Object.assign(this, tokens);
    return tokens;
  }

  set #tokens(tokens) {
    if (tokens.length > 0 || this.#element.attributes.has('class')) this.value = [...new Set(tokens)].join(' ');
  }

  /** @returns {string} */
  get value() {
    return this.#element.attributes.get('class') ?? '';
  }

  set value(value) {
    setAttribute(this.#element, 'class', `${value}`);
  }

  get length() {
    return this.#tokens.length;
  }

  /** @param {number} index */
  item(index) {
    return this.#tokens[index] ?? null;
  }

  /** @param {unknown} token */
  contains(token) {
    return this.#tokens.includes(`${token}`);
  }

  /** @param {unknown[]} tokens */
  add(...tokens) {
    this.#tokens = [...this.#tokens, ...tokens.map((token) => checked('add', token))];
  }

  /** @param {unknown[]} tokens */
  remove(...tokens) {
    const unwanted = tokens.map((token) => checked('remove', token));
    this.#tokens = this.#tokens.filter((token) => !unwanted.includes(token));
  }

  /** @param {unknown} token @param {unknown} [force] */
  toggle(token, force = undefined) {
    const isThere = this.contains(checked('toggle', token));
    const isWanted = force === undefined ? !isThere : Boolean(force);
    if (isWanted !== isThere) this[isWanted ? 'add' : 'remove'](token);
    return isWanted;
  }

  /** @param {unknown} token @param {unknown} newToken */
  replace(token, newToken) {
    const [old, next] = [checked('replace', token), checked('replace', newToken)];
    if (!this.contains(old)) return false;
    this.#tokens = this.#tokens.map((each) => (each === old ? next : each));
    return true;
  }

  toString() {
    return this.value;
  }
}

const { entries, forEach, keys, values } = Array.prototype;
Object.assign(DOMTokenList.prototype, { entries, forEach, keys, values, [Symbol.iterator]: values });
require('web/interface').defineInterface(DOMTokenList);
refuseTheRest(DOMTokenList, 'classList');

module.exports = { DOMTokenList };
