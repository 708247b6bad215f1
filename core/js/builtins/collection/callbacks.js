// The methods of Map and Set that take a callback. https://tc39.es/ecma262/#sec-keyed-collections
const { Map, createDataProperty, describe, mapGet, mapSet, openMap, openSet, requireCallable, step, typeError } =
  natives;

module.exports = {
  /**
   * @param {Function} callback
   * @param {unknown} [thisValue]
   */
  forEach(callback, thisValue = undefined) {
    const keys = openMap(this);
    requireCallable(callback);
    for (let key = step(keys); key !== keys; key = step(keys)) {
      callFunction(callback, thisValue, callFunction(mapGet, this, key), key, this);
    }
  },

  /**
   * @param {Iterable<unknown>} items
   * @param {Function} callback
   */
  groupBy(items, callback) {
    if (items == null) throw typeError('Map.groupBy called on null or undefined');
    if (typeof callback !== 'function') throw typeError(`${describe(callback)} is not a function`);
    const groups = new Map();
    let index = 0;
    for (const item of items) {
      const key = callback(item, index++);
      const group = callFunction(mapGet, groups, key);
      if (group) createDataProperty(group, group.length, item);
      else callFunction(mapSet, groups, key, [item]);
    }
    return groups;
  },

  set: {
    /**
     * @param {Function} callback
     * @param {unknown} [thisValue]
     */
    forEach(callback, thisValue = undefined) {
      const keys = openSet(this);
      requireCallable(callback);
      for (let key = step(keys); key !== keys; key = step(keys)) callFunction(callback, thisValue, key, key, this);
    },
  },
};
