// The methods of typed arrays that take a callback.
// https://tc39.es/ecma262/#sec-properties-of-the-%typedarrayprototype%-object
const { anyGives, clone, create, createList, describe, findViaPredicate, fold, getMethod, isConstructor } = natives;
const { iteratorSymbol, lengthOfArrayLike, requireCallable, sortNumerically, speciesCreate, toObject } = natives;
const { typeError, validLength } = natives;

/**
 * Sorts [start, end) of two equal lists into `target`. V8 sorts typed arrays by merging halves, unlike arrays.
 * @param {any} scratch
 * @param {any} target
 * @param {number} start
 * @param {number} end
 * @param {Function} compare
 */
function mergeSort(scratch, target, start, end, compare) {
  if (end - start < 2) return;
  const middle = (start + end) >>> 1;
  mergeSort(target, scratch, start, middle, compare);
  mergeSort(target, scratch, middle, end, compare);
  for (let place = start, left = start, right = middle; place < end; place++) {
    const takesRight = left === middle || (right < end && +compare(scratch[left], scratch[right]) > 0);
    target[place] = scratch[takesRight ? right++ : left++];
  }
}

/**
 * @param {any} receiver
 * @param {Function | undefined} compare
 * @param {'sort' | 'toSorted'} method
 */
function sortTypedArray(receiver, compare, method) {
  if (compare !== undefined && typeof compare !== 'function') {
    throw typeError(`The comparison function must be either a function or undefined: ${natives.describe(compare)}`);
  }
  const length = validLength(receiver, method);
  const array = method === 'sort' ? receiver : clone(receiver);
  if (!compare) return sortNumerically(array);
  const sorted = clone(array);
  mergeSort(clone(array), sorted, 0, length, compare);
  for (let index = 0; index < length; index++) array[index] = sorted[index];
  return array;
}

/** @type {Record<string, (this: any, first: any, ...rest: any[]) => unknown>} */
module.exports = {
  from(items, map = undefined, thisValue = undefined) {
    if (!isConstructor(this)) throw typeError(`${describe(this)} is not a constructor`);
    if (map !== undefined) requireCallable(map);
    const iterate = getMethod(items, iteratorSymbol);
    const source = iterate ? createList() : toObject(items);
    if (iterate) {
      const values = /** @type {any} */ ({ [iteratorSymbol]: () => callFunction(iterate, items) });
      for (const value of values) source[source.length] = value;
    }
    const length = lengthOfArrayLike(source);
    const result = create(this, length);
    for (let index = 0; index < length; index++) {
      result[index] = map ? callFunction(map, thisValue, source[index], index) : source[index];
    }
    return result;
  },

  forEach(callback, thisValue = undefined) {
    const length = validLength(this, 'forEach');
    requireCallable(callback);
    for (let index = 0; index < length; index++) callFunction(callback, thisValue, this[index], index, this);
  },

  map(callback, thisValue = undefined) {
    const length = validLength(this, 'map');
    requireCallable(callback);
    const result = speciesCreate(this, length, 'map');
    for (let index = 0; index < length; index++) {
      result[index] = callFunction(callback, thisValue, this[index], index, this);
    }
    return result;
  },

  filter(predicate, thisValue = undefined) {
    const length = validLength(this, 'filter');
    requireCallable(predicate);
    const kept = createList();
    for (let index = 0; index < length; index++) {
      const value = this[index];
      if (callFunction(predicate, thisValue, value, index, this)) kept[kept.length] = value;
    }
    const result = speciesCreate(this, kept.length, 'filter');
    for (let index = 0; index < kept.length; index++) result[index] = kept[index];
    return result;
  },

  some(predicate, thisValue = undefined) {
    return anyGives(this, validLength(this, 'some'), predicate, thisValue, true, false);
  },

  every(predicate, thisValue = undefined) {
    return !anyGives(this, validLength(this, 'every'), predicate, thisValue, false, false);
  },

  find(predicate, thisValue = undefined) {
    return findViaPredicate(this, validLength(this, 'find'), predicate, thisValue, 1, false);
  },

  findIndex(predicate, thisValue = undefined) {
    return findViaPredicate(this, validLength(this, 'findIndex'), predicate, thisValue, 1, true);
  },

  findLast(predicate, thisValue = undefined) {
    return findViaPredicate(this, validLength(this, 'findLast'), predicate, thisValue, -1, false);
  },

  findLastIndex(predicate, thisValue = undefined) {
    return findViaPredicate(this, validLength(this, 'findLastIndex'), predicate, thisValue, -1, true);
  },

  reduce(callback, ...initial) {
    return fold(this, validLength(this, 'reduce'), callback, initial, 1, false);
  },

  reduceRight(callback, ...initial) {
    return fold(this, validLength(this, 'reduceRight'), callback, initial, -1, false);
  },

  sort(compare) {
    return sortTypedArray(this, compare, 'sort');
  },

  toSorted(compare) {
    return sortTypedArray(this, compare, 'toSorted');
  },
};
