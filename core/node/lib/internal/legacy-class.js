// Classes that are plain functions, because programs inherit from them with `Parent.call(this)` or omit `new`.

/**
 * Makes `constructor` a subclass of `parent` with the methods and accessors of `members`.
 * @param {Function} constructor
 * @param {Function} parent
 * @param {Record<PropertyKey, any> & ThisType<any>} [members]
 * @returns {LegacyClass}
 */
function legacyClass(constructor, parent, members = {}) {
  Object.setPrototypeOf(constructor, parent);
  Object.setPrototypeOf(constructor.prototype, parent.prototype);
  addMembers(constructor.prototype, members);
  return /** @type {LegacyClass} */ (constructor);
}

/**
 * Methods are enumerable, as assigned ones would be; accessors are not.
 * @param {object} prototype
 * @param {object} members
 */
function addMembers(prototype, members) {
  for (const key of Reflect.ownKeys(members)) {
    const descriptor = Object.getOwnPropertyDescriptor(members, key);
    Object.defineProperty(prototype, key, { ...descriptor, enumerable: !descriptor.get });
  }
}

module.exports = { addMembers, legacyClass };
