// https://nodejs.org/docs/latest-v22.x/api/url.html

const { defineLazy } = require('internal/lazy');
const { Url, formatParts, parse } = require('internal/legacy-url');
const { fail } = require('internal/validators');

const web = () => require('web/url');

/**
 * @param {any} url
 * @param {{ auth?: boolean, fragment?: boolean, search?: boolean }} [options]
 */
function format(url, { auth = true, fragment = true, search = true } = {}) {
  if (typeof url === 'string') return formatParts(parse(url));
  if (typeof url !== 'object' || url === null) fail('ERR_INVALID_ARG_TYPE', 'urlObject', ['Object', 'string'], url);
  if (url[Symbol.toStringTag] !== 'URL') return formatParts(url);
  const dropped = {
    ...(!auth && { username: '', password: '' }),
    ...(!fragment && { hash: '' }),
    ...(!search && { search: '' }),
  };
  return Object.assign(new (web().URL)(url), dropped).href;
}

/**
 * Either may be relative.
 * @param {string} from
 * @param {string} to
 */
function resolve(from, to) {
  const { URL } = web();
  const result = new URL(to, new URL(from, 'relative://'));
  if (result.protocol !== 'relative:') return result.href;
  const text = result.pathname + result.search + result.hash;
  return from.startsWith('/') || to.startsWith('/') ? text : text.slice(1);
}

/** @param {any} url */
function urlToHttpOptions(url) {
  const { protocol, hostname, hash, search, pathname, href, port, username, password } = url;
  return {
    __proto__: null,
    protocol,
    hostname: hostname.replace(/^\[(.*)\]$/, '$1'),
    hash,
    search,
    pathname,
    path: pathname + search,
    href,
    ...(port !== '' && { port: Number(port) }),
    ...((username || password) && { auth: decodeURIComponent(`${username}:${password}`) }),
  };
}

/** @param {string} domain */
const domainToASCII = (domain) => require('web/url/host').parseHost(`${domain}`, true) ?? '';

module.exports = defineLazy(
  { Url, parse, resolve, format, domainToASCII, urlToHttpOptions },
  {
    URL: () => web().URL,
    URLSearchParams: () => web().URLSearchParams,
    fileURLToPath: () => require('internal/file-url').fileURLToPath,
    pathToFileURL: () => require('internal/file-url').pathToFileURL,
  },
);
