// https://tc39.es/ecma262/#sec-array.from
// https://tc39.es/proposal-array-from-async/
const { Array, asyncIteratorSymbol, createDataProperty, describe, getMethod, isConstructor, iteratorSymbol } = natives;
const { isObject, lengthOfArrayLike, openAsAsync, requireCallable, toObject, typeError } = natives;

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
      // This stands for `items` in the loop, so that the method is not read a second time.
      const values = /** @type {any} */ ({ [iteratorSymbol]: () => callFunction(iterate, items) });
      for (const value of values) {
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
    const iterator = iterateAsync ? callFunction(iterate, items) : openAsAsync(items, iterate);
    if (!isObject(iterator)) throw typeError('Result of the Symbol.iterator method is not an object');
    const { next } = iterator;
    try {
      for (; ; index++) {
        const step = await callFunction(next, iterator);
        if (!isObject(step)) throw typeError('Iterator result Array.fromAsync is not an object');
        if (step.done) break;
        const { value } = step;
        createDataProperty(result, index, map ? await callFunction(map, thisValue, value, index) : value);
      }
    } catch (error) {
      // Unlike `for await`, V8 closes the iterator also when it is the iterator that failed.
      try {
        const close = getMethod(iterator, 'return');
        if (close) await callFunction(close, iterator);
      } catch {
        // The first exception wins.
      }
      throw error;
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
