// https://tc39.es/ecma262/#sec-array.from
// https://tc39.es/proposal-array-from-async/
const { Array, asyncIteratorSymbol, createDataProperty, describe, getMethod, isConstructor, iteratorSymbol } = natives;
const { lengthOfArrayLike, requireCallable, toObject, typeError } = natives;

/**
 * Stands for `items` in a loop, which then uses the method that was read already.
 * @param {unknown} items
 * @param {symbol} symbol
 * @param {Function} method
 * @returns {any}
 */
function iterableBy(items, symbol, method) {
  return { __proto__: null, [symbol]: () => callFunction(method, items) };
}

/** @type {Record<string, (this: any, items: unknown, map?: Function, thisValue?: unknown) => unknown>} */
module.exports = {
  from(items, map = undefined, thisValue = undefined) {
    if (map !== undefined) requireCallable(map);
    if (items == null) {
      const subject = items === null ? 'object null' : describe(items);
      throw typeError(`${subject} is not iterable (cannot read property Symbol(Symbol.iterator))`);
    }
    const Result = isConstructor(this) ? this : Array;
    const iterate = getMethod(items, iteratorSymbol);
    let result;
    let index = 0;
    if (iterate) {
      result = new Result();
      for (const value of iterableBy(items, iteratorSymbol, iterate)) {
        createDataProperty(result, index, map ? callFunction(map, thisValue, value, index) : value);
        index++;
      }
    } else {
      const source = toObject(items);
      const length = lengthOfArrayLike(source);
      result = new Result(length);
      for (; index < length; index++) {
        const value = source[index];
        createDataProperty(result, index, map ? callFunction(map, thisValue, value, index) : value);
      }
    }
    result.length = index;
    return result;
  },

  fromAsync(items, map = undefined, thisValue = undefined) {
    return gather(isConstructor(this) ? this : Array, items, map, thisValue);
  },
};

/**
 * @param {any} Result
 * @param {unknown} items
 * @param {Function | undefined} map
 * @param {unknown} thisValue
 */
async function gather(Result, items, map, thisValue) {
  if (map !== undefined) requireCallable(map);
  const iterateAsync = getMethod(items, asyncIteratorSymbol);
  const iterate = iterateAsync ?? getMethod(items, iteratorSymbol);
  let result;
  let index = 0;
  if (iterate) {
    result = new Result();
    for await (const value of iterableBy(items, iterateAsync ? asyncIteratorSymbol : iteratorSymbol, iterate)) {
      createDataProperty(result, index, map ? await callFunction(map, thisValue, value, index) : value);
      index++;
    }
  } else {
    const source = toObject(items);
    const length = lengthOfArrayLike(source);
    result = new Result(length);
    for (; index < length; index++) {
      const value = await source[index];
      createDataProperty(result, index, map ? await callFunction(map, thisValue, value, index) : value);
    }
  }
  result.length = index;
  return result;
}
