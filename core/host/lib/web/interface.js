// What Web IDL gives every interface: https://webidl.spec.whatwg.org/#interface-prototype-object

/**
 * Makes the members of `Interface` enumerable, and adds its tag and constants.
 * @param {Function} Interface
 * @param {Record<string, number>} [constants]
 */
function defineInterface(Interface, constants = {}) {
  const { prototype } = Interface;
  for (const key of Object.getOwnPropertyNames(prototype)) {
    if (key !== 'constructor') Object.defineProperty(prototype, key, { enumerable: true });
  }
  Object.defineProperty(prototype, Symbol.toStringTag, { value: Interface.name, configurable: true });
  for (const [name, value] of Object.entries(constants)) {
    for (const holder of [Interface, prototype]) Object.defineProperty(holder, name, { value, enumerable: true });
  }
}

/**
 * Has `inspect` show instances of `Interface` by the accessors that `fields` names, or by what it gives.
 * @param {Function} Interface
 * @param {string[] | ((instance: any) => object)} fields
 */
function inspectBy(Interface, fields) {
  /**
   * @this {any}
   * @param {number | null} depth
   * @param {object} options
   */
  function inspectFields(depth, options) {
    const shown = Array.isArray(fields)
      ? Object.fromEntries(fields.map((field) => [field, this[field]]))
      : fields(this);
    return require('internal/inspect').inspectAs(this, shown, depth, options);
  }
  Object.defineProperty(Interface.prototype, Symbol.for('nodejs.util.inspect.custom'), {
    value: inspectFields,
    writable: true,
    configurable: true,
  });
}

/**
 * Throws unless an argument was passed for each of `names`.
 * @param {number} count
 * @param {string[]} names
 */
function requireArguments(count, ...names) {
  if (count < names.length) throw require('internal/errors').codedError('ERR_MISSING_ARGS', ...names);
}

module.exports = { defineInterface, inspectBy, requireArguments };
