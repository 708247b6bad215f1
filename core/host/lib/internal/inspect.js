// `util.inspect`: https://nodejs.org/docs/latest-v22.x/api/util.html#utilinspectobject-options

const { defaultOptions } = require('internal/inspect/options');
const { CUSTOM, Printer } = require('internal/inspect/printer');

/**
 * The text that Node shows for `value`.
 * @param {unknown} value
 * @param {Record<string, any> | boolean | null} [options] Or `showHidden`, in the positional form.
 * @param {unknown[]} positional `depth` and `colors`.
 * @returns {string}
 */
function inspect(value, options, ...positional) {
  const [depth, colors] = positional;
  const given = {
    ...(depth !== undefined && { depth }),
    ...(colors !== undefined && { colors }),
    ...(typeof options === 'boolean' ? { showHidden: options } : options),
  };
  return new Printer(given).value(value, 0);
}

inspect.custom = CUSTOM;
Object.defineProperties(inspect, {
  defaultOptions: {
    get: () => defaultOptions,
    set(options) {
      require('internal/validators').validateObject(options, 'options');
      Object.assign(defaultOptions, options);
    },
  },
  colors: { get: () => require('internal/inspect/colors').colors, enumerable: true },
  styles: { get: () => require('internal/inspect/colors').styles, enumerable: true },
});

/**
 * For a custom inspector: `object` shown as its class name and the public `fields` that stand for its state.
 * @param {object} object
 * @param {object} fields
 * @param {number | null} depth
 * @param {object} options
 */
function inspectAs(object, fields, depth, options) {
  const { name } = object.constructor;
  if (depth !== null && depth < 0) return `[${name}]`;
  return `${name} ${inspect(fields, { ...options, depth })}`;
}

module.exports = { inspect, inspectAs };
