// The loops that arrays and typed arrays have in common.
const { requireCallable, typeError } = natives;

/**
 * https://tc39.es/ecma262/#sec-findviapredicate
 * @param {any} array
 * @param {number} length
 * @param {Function} predicate
 * @param {unknown} thisValue
 * @param {1 | -1} step
 * @param {boolean} wantsIndex
 */
function findViaPredicate(array, length, predicate, thisValue, step, wantsIndex) {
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
 * @param {number} length
 * @param {Function} predicate
 * @param {unknown} thisValue
 * @param {boolean} truth
 * @param {boolean} skipsHoles
 */
function anyGives(array, length, predicate, thisValue, truth, skipsHoles) {
  requireCallable(predicate);
  for (let index = 0; index < length; index++) {
    if (skipsHoles && !(index in array)) continue;
    if (!callFunction(predicate, thisValue, array[index], index, array) !== truth) return true;
  }
  return false;
}

/**
 * @param {any} array
 * @param {number} length
 * @param {Function} callback
 * @param {unknown[]} initial The initial value, if one was passed.
 * @param {1 | -1} step
 * @param {boolean} skipsHoles
 */
function fold(array, length, callback, initial, step, skipsHoles) {
  requireCallable(callback);
  let hasResult = initial.length > 0;
  let result = hasResult ? initial[0] : undefined;
  for (let index = step > 0 ? 0 : length - 1; index >= 0 && index < length; index += step) {
    if (skipsHoles && !(index in array)) continue;
    result = hasResult ? callback(result, array[index], index, array) : array[index];
    hasResult = true;
  }
  if (!hasResult) throw typeError('Reduce of empty array with no initial value');
  return result;
}

module.exports = { anyGives, findViaPredicate, fold };
