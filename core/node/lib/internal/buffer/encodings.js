// The names of Buffer's encodings.

/** @type {Record<string, string | undefined>} */
const CANONICAL = Object.assign(Object.create(null), {
  utf8: 'utf8',
  'utf-8': 'utf8',
  utf16le: 'utf16le',
  'utf-16le': 'utf16le',
  ucs2: 'utf16le',
  'ucs-2': 'utf16le',
  latin1: 'latin1',
  binary: 'latin1',
  ascii: 'ascii',
  base64: 'base64',
  base64url: 'base64url',
  hex: 'hex',
});

/**
 * The binding's name for `encoding`, if it is one.
 * @param {unknown} encoding
 */
const canonicalEncoding = (encoding) => CANONICAL[`${encoding}`.toLowerCase()];

/**
 * As `canonicalEncoding`, but it throws for an unknown one and takes none to mean UTF-8.
 * @param {unknown} encoding
 * @returns {string}
 */
function codecFor(encoding) {
  if (encoding === undefined || encoding === null || encoding === '') return 'utf8';
  return canonicalEncoding(encoding) ?? require('internal/validators').fail('ERR_UNKNOWN_ENCODING', encoding);
}

module.exports = { canonicalEncoding, codecFor };
