// Deep comparison, strict and loose: https://nodejs.org/docs/latest-v22.x/api/assert.html#comparison-details_1

const { compare } = binding('encoding');
const { kindOf, peekEntries, proxyParts } = binding('inspect');
const { bytesOf } = require('internal/bytes');

/** @param {unknown} value @returns {string} */
const visibleKind = (value) => (kindOf(value) === 'Proxy' ? visibleKind(proxyParts(value)[0]) : kindOf(value));

/** @param {object} object @param {PropertyKey} key */
const isEnumerable = (object, key) => Object.prototype.propertyIsEnumerable.call(object, key);

class Comparison {
  #isStrict;
  /**
   * The pairs being compared; meeting one again closes a cycle.
   * @type {[object, object][]}
   */
  #open = [];

  /** @param {boolean} isStrict */
  constructor(isStrict) {
    this.#isStrict = isStrict;
  }

  /**
   * @param {any} a
   * @param {any} b
   * @returns {boolean}
   */
  equal(a, b) {
    if (Object.is(a, b)) return true;
    const [isObjectA, isObjectB] = [a, b].map((value) => typeof value === 'object' && value !== null);
    // eslint-disable-next-line eqeqeq -- loose equality is the definition of the legacy mode
    if (!isObjectA || !isObjectB) return !this.#isStrict && isObjectA === isObjectB && a == b;
    if (this.#isStrict && Object.getPrototypeOf(a) !== Object.getPrototypeOf(b)) return false;
    const kind = visibleKind(a);
    if (kind !== visibleKind(b) || a[Symbol.toStringTag] !== b[Symbol.toStringTag]) return false;
    if (this.#open.some((pair) => pair[0] === a && pair[1] === b)) return true;
    this.#open.push([a, b]);
    const isEqual = this.#sameContents(kind, a, b) && this.#sameProperties(kind, a, b);
    this.#open.pop();
    return isEqual;
  }

  /**
   * @param {string} kind
   * @param {any} a
   * @param {any} b
   */
  #sameContents(kind, a, b) {
    switch (kind) {
      case 'Array':
        return a.length === b.length;
      case 'Date':
      case 'Number':
      case 'String':
      case 'Boolean':
      case 'BigInt':
      case 'Symbol':
        return Object.is(a.valueOf(), b.valueOf());
      case 'RegExp':
        return String(a) === String(b) && a.lastIndex === b.lastIndex;
      case 'Error':
        return ['name', 'message', 'cause', 'errors'].every((key) => this.equal(a[key], b[key]));
      case 'TypedArray':
      case 'DataView':
      case 'ArrayBuffer':
      case 'SharedArrayBuffer':
        return compare(bytesOf(a), bytesOf(b)) === 0;
      case 'Map':
      case 'Set':
        return a.size === b.size && this.#sameEntries(a, b);
      case 'WeakMap':
      case 'WeakSet':
        return false;
      default:
        // A URL keeps its state in private fields.
        return a[Symbol.toStringTag] !== 'URL' || a.href === b.href;
    }
  }

  /**
   * Each entry needs a partner of its own, in any order.
   * @param {object} a
   * @param {object} b
   */
  #sameEntries(a, b) {
    const [left, right] = [a, b].map((collection) => {
      const { keys, values } = peekEntries(collection);
      return keys.map((key, index) => [key, values?.[index]]);
    });
    return left.every(([key, value]) => {
      const partner = right.findIndex((entry) => this.equal(key, entry[0]) && this.equal(value, entry[1]));
      return partner >= 0 && right.splice(partner, 1);
    });
  }

  /**
   * @param {string} kind
   * @param {any} a
   * @param {any} b
   */
  #sameProperties(kind, a, b) {
    const [keysA, keysB] = [a, b].map((object) =>
      (kind === 'TypedArray' ? binding('inspect').namedKeys(object) : Reflect.ownKeys(object)).filter(
        (key) => (this.#isStrict || typeof key === 'string') && isEnumerable(object, key),
      ),
    );
    return keysA.length === keysB.length && keysA.every((key) => isEnumerable(b, key) && this.equal(a[key], b[key]));
  }
}

module.exports = {
  /** @param {unknown} a @param {unknown} b */
  isDeepStrictEqual: (a, b) => new Comparison(true).equal(a, b),
  /** @param {unknown} a @param {unknown} b */
  isDeepEqual: (a, b) => new Comparison(false).equal(a, b),
};
