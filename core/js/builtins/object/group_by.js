// https://tc39.es/ecma262/#sec-object.groupby
const { createDataProperty, describe, toPrimitiveKey, typeError } = natives;

module.exports = {
  /**
   * @param {Iterable<unknown>} items
   * @param {Function} callback
   */
  groupBy(items, callback) {
    if (items == null) throw typeError('Object.groupBy called on null or undefined');
    if (typeof callback !== 'function') throw typeError(`${describe(callback)} is not a function`);
    const groups = { __proto__: null };
    let index = 0;
    for (const item of items) {
      const group = (groups[toPrimitiveKey(callback(item, index++))] ??= []);
      createDataProperty(group, group.length, item);
    }
    return groups;
  },
};
