// The methods of Iterator.prototype that run an iterator to a result.
// https://tc39.es/ecma262/#sec-%iterator.prototype%-object
const { createDataProperty, isObject, iteratorSymbol, requireCallable, typeError } = natives;

/**
 * Lets a loop consume an iterator that need not be iterable.
 * @param {any} iterator
 * @param {string} method
 * @returns {any}
 */
function valuesOf(iterator, method) {
  if (!isObject(iterator)) throw typeError(`Iterator.prototype.${method} called on non-object`);
  return { [iteratorSymbol]: () => iterator };
}

/**
 * The first value for which the predicate gives `truth`, if there is one.
 * @param {Iterable<unknown>} values
 * @param {Function} predicate
 * @param {boolean} truth
 */
function search(values, predicate, truth) {
  requireCallable(predicate);
  let index = 0;
  for (const value of values) {
    if (!predicate(value, index++) !== truth) return { value };
  }
  return undefined;
}

/** @type {Record<string, (this: unknown, callback: Function, ...rest: unknown[]) => unknown>} */
module.exports = {
  reduce(callback, ...initial) {
    const values = valuesOf(this, 'reduce');
    requireCallable(callback);
    let hasResult = initial.length > 0;
    let result = hasResult ? initial[0] : undefined;
    let index = 0;
    for (const value of values) {
      result = hasResult ? callback(result, value, index) : value;
      hasResult = true;
      index++;
    }
    if (!hasResult) throw typeError('Reduce of a done iterator with no initial value');
    return result;
  },

  toArray() {
    const array = [];
    for (const value of valuesOf(this, 'toArray')) createDataProperty(array, array.length, value);
    return array;
  },

  forEach(callback) {
    const values = valuesOf(this, 'forEach');
    requireCallable(callback);
    let index = 0;
    for (const value of values) callback(value, index++);
  },

  some(predicate) {
    return search(valuesOf(this, 'some'), predicate, true) !== undefined;
  },

  every(predicate) {
    return search(valuesOf(this, 'every'), predicate, false) === undefined;
  },

  find(predicate) {
    return search(valuesOf(this, 'find'), predicate, true)?.value;
  },
};
