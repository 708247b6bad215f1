// The methods of Array.prototype that take a callback.
// https://tc39.es/ecma262/#sec-properties-of-the-array-prototype-object
const { arraySpeciesCreate, createDataProperty, flattenIntoArray, lengthOfArrayLike } = natives;
const { requireCallable, toObject, typeError } = natives;

/**
 * https://tc39.es/ecma262/#sec-findviapredicate
 * @param {any} array
 * @param {Function} predicate
 * @param {unknown} thisValue
 * @param {1 | -1} step
 * @param {boolean} wantsIndex
 */
function findViaPredicate(array, predicate, thisValue, step, wantsIndex) {
  const length = lengthOfArrayLike(array);
  requireCallable(predicate);
  for (let index = step > 0 ? 0 : length - 1; index >= 0 && index < length; index += step) {
    const value = array[index];
    if (callFunction(predicate, thisValue, value, index, array)) return wantsIndex ? index : value;
  }
  return wantsIndex ? -1 : undefined;
}

/**
 * Whether the predicate gives `truth` for any element.
 * @param {any} array
 * @param {Function} predicate
 * @param {unknown} thisValue
 * @param {boolean} truth
 */
function anyGives(array, predicate, thisValue, truth) {
  const length = lengthOfArrayLike(array);
  requireCallable(predicate);
  for (let index = 0; index < length; index++) {
    if (index in array && !callFunction(predicate, thisValue, array[index], index, array) !== truth) return true;
  }
  return false;
}

/**
 * @param {any} array
 * @param {Function} callback
 * @param {unknown[]} initial The initial value, if one was passed.
 * @param {1 | -1} step
 */
function fold(array, callback, initial, step) {
  const length = lengthOfArrayLike(array);
  requireCallable(callback);
  let hasResult = initial.length > 0;
  let result = hasResult ? initial[0] : undefined;
  for (let index = step > 0 ? 0 : length - 1; index >= 0 && index < length; index += step) {
    if (!(index in array)) continue;
    result = hasResult ? callback(result, array[index], index, array) : array[index];
    hasResult = true;
  }
  if (!hasResult) throw typeError('Reduce of empty array with no initial value');
  return result;
}

/** @type {Record<string, (this: unknown, callback: Function, ...rest: any[]) => unknown>} */
module.exports = {
  forEach(callback, thisValue = undefined) {
    const array = toObject(this, 'Array.prototype.forEach');
    const length = lengthOfArrayLike(array);
    requireCallable(callback);
    for (let index = 0; index < length; index++) {
      if (index in array) callFunction(callback, thisValue, array[index], index, array);
    }
  },

  map(callback, thisValue = undefined) {
    const array = toObject(this, 'Array.prototype.map');
    const length = lengthOfArrayLike(array);
    requireCallable(callback);
    const result = arraySpeciesCreate(array, length);
    for (let index = 0; index < length; index++) {
      if (!(index in array)) continue;
      createDataProperty(result, index, callFunction(callback, thisValue, array[index], index, array));
    }
    return result;
  },

  filter(predicate, thisValue = undefined) {
    const array = toObject(this, 'Array.prototype.filter');
    const length = lengthOfArrayLike(array);
    requireCallable(predicate);
    const result = arraySpeciesCreate(array, 0);
    for (let index = 0, next = 0; index < length; index++) {
      if (!(index in array)) continue;
      const value = array[index];
      if (callFunction(predicate, thisValue, value, index, array)) createDataProperty(result, next++, value);
    }
    return result;
  },

  flatMap(callback, thisValue = undefined) {
    const array = toObject(this, 'Array.prototype.flatMap');
    const length = lengthOfArrayLike(array);
    if (typeof callback !== 'function') throw typeError('flatMap mapper function is not callable');
    const result = arraySpeciesCreate(array, 0);
    for (let index = 0, next = 0; index < length; index++) {
      if (!(index in array)) continue;
      next = flattenIntoArray(result, next, callFunction(callback, thisValue, array[index], index, array));
    }
    return result;
  },

  some(predicate, thisValue = undefined) {
    return anyGives(toObject(this, 'Array.prototype.some'), predicate, thisValue, true);
  },

  every(predicate, thisValue = undefined) {
    return !anyGives(toObject(this, 'Array.prototype.every'), predicate, thisValue, false);
  },

  find(predicate, thisValue = undefined) {
    return findViaPredicate(toObject(this, 'Array.prototype.find'), predicate, thisValue, 1, false);
  },

  findIndex(predicate, thisValue = undefined) {
    return findViaPredicate(toObject(this, 'Array.prototype.findIndex'), predicate, thisValue, 1, true);
  },

  findLast(predicate, thisValue = undefined) {
    return findViaPredicate(toObject(this, 'Array.prototype.findLast'), predicate, thisValue, -1, false);
  },

  findLastIndex(predicate, thisValue = undefined) {
    return findViaPredicate(toObject(this, 'Array.prototype.findLastIndex'), predicate, thisValue, -1, true);
  },

  reduce(callback, ...initial) {
    return fold(toObject(this, 'Array.prototype.reduce'), callback, initial, 1);
  },

  reduceRight(callback, ...initial) {
    return fold(toObject(this, 'Array.prototype.reduceRight'), callback, initial, -1);
  },
};
