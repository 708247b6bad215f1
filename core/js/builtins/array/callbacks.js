// The methods of Array.prototype that take a callback.
// https://tc39.es/ecma262/#sec-properties-of-the-array-prototype-object
const { arraySpeciesCreate, createDataProperty, flattenIntoArray, lengthOfArrayLike } = natives;
const { anyGives, findViaPredicate, fold, requireCallable, toObject } = natives;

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
    requireCallable(callback);
    const result = arraySpeciesCreate(array, 0);
    for (let index = 0, next = 0; index < length; index++) {
      if (!(index in array)) continue;
      next = flattenIntoArray(result, next, callFunction(callback, thisValue, array[index], index, array));
    }
    return result;
  },

  some(predicate, thisValue = undefined) {
    const array = toObject(this, 'Array.prototype.some');
    return anyGives(array, lengthOfArrayLike(array), predicate, thisValue, true, true);
  },

  every(predicate, thisValue = undefined) {
    const array = toObject(this, 'Array.prototype.every');
    return !anyGives(array, lengthOfArrayLike(array), predicate, thisValue, false, true);
  },

  find(predicate, thisValue = undefined) {
    const array = toObject(this, 'Array.prototype.find');
    return findViaPredicate(array, lengthOfArrayLike(array), predicate, thisValue, 1, false);
  },

  findIndex(predicate, thisValue = undefined) {
    const array = toObject(this, 'Array.prototype.findIndex');
    return findViaPredicate(array, lengthOfArrayLike(array), predicate, thisValue, 1, true);
  },

  findLast(predicate, thisValue = undefined) {
    const array = toObject(this, 'Array.prototype.findLast');
    return findViaPredicate(array, lengthOfArrayLike(array), predicate, thisValue, -1, false);
  },

  findLastIndex(predicate, thisValue = undefined) {
    const array = toObject(this, 'Array.prototype.findLastIndex');
    return findViaPredicate(array, lengthOfArrayLike(array), predicate, thisValue, -1, true);
  },

  reduce(callback, ...initial) {
    const array = toObject(this, 'Array.prototype.reduce');
    return fold(array, lengthOfArrayLike(array), callback, initial, 1, true);
  },

  reduceRight(callback, ...initial) {
    const array = toObject(this, 'Array.prototype.reduceRight');
    return fold(array, lengthOfArrayLike(array), callback, initial, -1, true);
  },
};
