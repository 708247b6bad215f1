// Header fields: what they may hold, and how those that arrive are combined.

const { netError } = require('internal/net/errors');

const TOKEN = /^[\w!#$%&'*+.^`|~-]+$/;

/** Of these, only the first counts. https://nodejs.org/api/http.html#messageheaders */
const SINGLE = new Set(
  `age authorization content-length content-type etag expires from host if-modified-since if-unmodified-since
   last-modified location max-forwards proxy-authorization referer retry-after server user-agent`.split(/\s+/),
);

/** Whether a list such as "keep-alive, Upgrade" has `word`. @param {unknown} list @param {string} word */
const hasWord = (list, word) =>
  `${list}`
    .toLowerCase()
    .split(/[\s,;]+/)
    .includes(word);

/** @param {unknown} text */
const isFieldText = (text) => !/[^\t -~\x80-\xff]/.test(`${text}`);

/** @param {unknown} name */
function validateHeaderName(name, role = 'Header name') {
  if (typeof name !== 'string' || !TOKEN.test(name)) throw netError('ERR_INVALID_HTTP_TOKEN', role, name);
}

/** @param {string} name @param {unknown} value */
function validateHeaderValue(name, value) {
  if (value === undefined) throw netError('ERR_HTTP_INVALID_HEADER_VALUE', value, name);
  if (!isFieldText(value)) throw netError('ERR_INVALID_CHAR', `header content ["${name}"]`);
}

/**
 * Pairs, from an object, a list of pairs, or a list of names and values in turn.
 * @param {any} fields
 * @returns {[string, any][]}
 */
function pairsOf(fields) {
  if (!Array.isArray(fields)) return Object.entries(fields ?? {});
  if (Array.isArray(fields[0])) return fields;
  if (fields.length % 2 === 1) require('internal/validators').fail('ERR_INVALID_ARG_VALUE', 'headers', fields);
  return Array.from({ length: fields.length / 2 }, (_, index) => [fields[2 * index], fields[2 * index + 1]]);
}

/** Fields as they are sent. @param {[string, any][]} pairs */
function formatFields(pairs) {
  let text = '';
  for (const [name, value] of pairs) {
    const isCookieList = Array.isArray(value) && name.toLowerCase() === 'cookie';
    for (const each of isCookieList ? [value.join('; ')] : [value].flat()) text += `${name}: ${each}\r\n`;
  }
  return text;
}

/** All the values of each lower-case name. @param {string[]} raw @returns {Record<string, string[]>} */
function distinctFields(raw) {
  const fields = Object.create(null);
  for (const [name, value] of pairsOf(raw)) (fields[name.toLowerCase()] ??= []).push(value);
  return fields;
}

/** `message.headers`. @param {string[]} raw */
function combinedFields(raw) {
  /** @param {string} name @param {string[]} values */
  function combine(name, values) {
    if (name === 'set-cookie') return values;
    return SINGLE.has(name) ? values[0] : values.join(name === 'cookie' ? '; ' : ', ');
  }
  return Object.fromEntries(Object.entries(distinctFields(raw)).map(([name, values]) => [name, combine(name, values)]));
}

module.exports = {
  TOKEN,
  combinedFields,
  distinctFields,
  formatFields,
  hasWord,
  isFieldText,
  pairsOf,
  validateHeaderName,
  validateHeaderValue,
};
