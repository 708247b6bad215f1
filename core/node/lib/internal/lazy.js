// Members of a module whose library loads on first use.

/**
 * Gives `target` a member for each of `loaders`; a program may still assign to it.
 * @template {object} T
 * @param {T} target
 * @param {Record<string, () => unknown>} loaders
 * @returns {T & Record<string, any>}
 */
function defineLazy(target, loaders) {
  for (const [name, load] of Object.entries(loaders)) {
    const attributes = { enumerable: true, configurable: true };
    /** @param {unknown} value */
    const set = (value) => Object.defineProperty(target, name, { ...attributes, value, writable: true });
    Object.defineProperty(target, name, { ...attributes, get: load, set });
  }
  return target;
}

module.exports = { defineLazy };
