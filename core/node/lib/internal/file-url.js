// Between paths and `file:` URLs.

const { fail, validateString } = require('internal/validators');
const { URL } = require('web/url');

/** @param {any} given A URL, or its text. @returns {string} */
function fileURLToPath(given) {
  const url = typeof given === 'string' ? new URL(given) : given;
  if (!url?.href || !url.protocol) fail('ERR_INVALID_ARG_TYPE', 'path', ['string', 'URL'], given);
  if (url.protocol !== 'file:') fail('ERR_INVALID_URL_SCHEME', 'file');
  if (url.hostname !== '') fail('ERR_INVALID_FILE_URL_HOST');
  if (/%2f/i.test(url.pathname)) fail('ERR_INVALID_FILE_URL_PATH', 'must not include encoded / characters');
  return decodeURIComponent(url.pathname);
}

/** @param {string} path */
function pathToFileURL(path) {
  validateString(path, 'path');
  const absolute = require('path').resolve(path);
  const whole = path.endsWith('/') && absolute !== '/' ? `${absolute}/` : absolute;
  const escape = (/** @type {string} */ character) =>
    `%${character.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`;
  return new URL(`file://${whole.replace(/[%\\\t\n\r ?#[\]^|~]/g, escape)}`);
}

module.exports = { fileURLToPath, pathToFileURL };
