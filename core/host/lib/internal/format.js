// `util.format`, which also joins the arguments of `console.log`.

/** @typedef {Record<string, any> | undefined} Options */

/**
 * Loads on first use, so that a format of plain strings needs no more.
 * @param {unknown} value
 * @param {Options} options
 * @returns {string}
 */
const inspect = (value, options) => require('internal/inspect').inspect(value, options);

/** @param {number | bigint} number @param {Options} options */
const numeral = (number, options) => inspect(number, { ...options, colors: false });

/**
 * Whether the program, not the language, decides how `object` becomes a string.
 * @param {any} object
 */
function hasOwnWayToString(object) {
  const target = binding('inspect').proxyParts(object)?.[0] ?? object;
  const methods = ['toString', Symbol.toPrimitive].filter((key) => typeof target[key] === 'function');
  for (let link = target; link !== null; link = Object.getPrototypeOf(link)) {
    if (methods.some((key) => Object.hasOwn(link, key))) {
      return link === target || !require('internal/inspect/identity').isLanguagePrototype(link);
    }
  }
  return false;
}

/**
 * @param {(value: any) => number} convert
 * @returns {(value: unknown, options: Options) => string}
 */
const numeric = (convert) => (value, options) => {
  if (typeof value === 'symbol') return 'NaN';
  return numeral(typeof value === 'bigint' && convert !== parseFloat ? value : convert(value), options);
};

/** @type {Record<string, (value: any, options: Options) => string>} */
const SPECIFIERS = {
  s(value, options) {
    if (typeof value === 'number' || typeof value === 'bigint') return numeral(value, options);
    if (typeof value !== 'object' || value === null || hasOwnWayToString(value)) return String(value);
    return inspect(value, { ...options, compact: 3, colors: false, depth: 0 });
  },
  d: numeric(Number),
  i: numeric(parseInt),
  f: numeric(parseFloat),
  j(value) {
    try {
      return String(JSON.stringify(value));
    } catch (error) {
      if (error instanceof TypeError && error.message.startsWith('Converting circular structure')) return '[Circular]';
      throw error;
    }
  },
  o: (value, options) => inspect(value, { ...options, showHidden: true, showProxy: true, depth: 4 }),
  O: inspect,
  c: () => '',
};

/** @param {Options} options @param {unknown[]} values */
function formatValues(options, values) {
  const parts = [];
  let next = 0;
  if (typeof values[0] === 'string' && values.length > 1) {
    next = 1;
    parts.push(
      values[0].replace(/%([%sdifjoOc])/g, (placeholder, letter) => {
        if (letter === '%') return letter;
        return next < values.length ? SPECIFIERS[letter](values[next++], options) : placeholder;
      }),
    );
  }
  for (; next < values.length; next++) {
    const value = values[next];
    parts.push(typeof value === 'string' ? value : inspect(value, options));
  }
  return parts.join(' ');
}

/**
 * Fills the placeholders of a first string, then appends the other values.
 * @param {unknown[]} values
 */
const format = (...values) => formatValues(undefined, values);

/**
 * As `format`, with options for `inspect`.
 * @param {Options} options
 * @param {unknown[]} values
 */
function formatWithOptions(options, ...values) {
  if (typeof options !== 'object' || options === null) {
    require('internal/validators').validateObject(options, 'inspectOptions');
  }
  return formatValues(options, values);
}

module.exports = { format, formatWithOptions };
