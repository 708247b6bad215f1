// https://nodejs.org/docs/latest-v22.x/api/querystring.html

const { percentDecode } = require('web/url/percent');

const DEFAULT_MAX_KEYS = 1000;

/**
 * Only strings, finite numbers, BigInts and booleans have a form.
 * @param {unknown} value
 */
const primitiveText = (value) =>
  ['string', 'bigint', 'boolean'].includes(typeof value) || Number.isFinite(value) ? String(value) : '';

/**
 * @param {any} object
 * @param {string} [separator]
 * @param {string} [assigner]
 * @param {{ encodeURIComponent?: (text: string) => string }} [options]
 */
function stringify(object, separator, assigner, options) {
  if (typeof object !== 'object' || object === null) return '';
  const encode = options?.encodeURIComponent ?? querystring.escape;
  return Object.entries(object)
    .flatMap(([key, values]) =>
      [values].flat().map((value) => encode(key) + (assigner || '=') + encode(primitiveText(value))),
    )
    .join(separator || '&');
}

/**
 * @param {unknown} query
 * @param {string} [separator]
 * @param {string} [assigner]
 * @param {{ maxKeys?: number, decodeURIComponent?: (text: string) => string }} [options]
 */
function parse(query, separator, assigner, options) {
  /** @type {Record<string, string | string[]>} */
  const result = Object.create(null);
  if (typeof query !== 'string') return result;
  const decode = options?.decodeURIComponent ?? querystring.unescape;
  for (const pair of query.split(separator || '&', (options?.maxKeys ?? DEFAULT_MAX_KEYS) || undefined)) {
    if (pair === '') continue;
    const [name, ...rest] = pair.split(assigner || '=');
    const [key, value] = [name, rest.join(assigner || '=')].map((part) => decode(part.replaceAll('+', '%20')));
    result[key] = key in result ? [result[key], value].flat() : value;
  }
  return result;
}

const querystring = {
  unescape: (/** @type {unknown} */ text) => percentDecode(`${text}`),
  escape: (/** @type {unknown} */ text) => encodeURIComponent(`${text}`),
  stringify,
  encode: stringify,
  parse,
  decode: parse,
};

module.exports = querystring;
