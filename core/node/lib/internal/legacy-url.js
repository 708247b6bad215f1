// `url.parse` and `url.format`: https://nodejs.org/docs/latest-v22.x/api/url.html#legacy-url-api

const { validateString } = require('internal/validators');

const FIELDS = [
  'protocol',
  'slashes',
  'auth',
  'host',
  'port',
  'hostname',
  'hash',
  'search',
  'query',
  'pathname',
  'path',
  'href',
];
const SLASHED = /^(https?|ftp|gopher|file|wss?):$/;

/** @this {any} */
function Url() {
  for (const field of FIELDS) this[field] = null;
}

/** @this {any} */
Url.prototype.format = function () {
  return formatParts(this);
};

/** @param {Record<string, any>} url @param {string} authority */
function takeAuthority(url, authority) {
  const at = authority.lastIndexOf('@');
  if (at >= 0) url.auth = decodeURIComponent(authority.slice(0, at));
  const [, name, port] = /^(.*?)(?::(\d*))?$/.exec(authority.slice(at + 1).toLowerCase());
  url.port = port || null;
  url.host = port ? `${name}:${port}` : name;
  url.hostname = name.replace(/^\[(.*)\]$/, '$1');
}

/**
 * @param {string} text
 * @param {boolean} [parsesQuery]
 * @param {boolean} [slashesDenoteHost]
 */
function parse(text, parsesQuery = false, slashesDenoteHost = false) {
  if (/** @type {unknown} */ (text) instanceof Url) return text;
  validateString(text, 'url');
  /** @type {any} */
  const url = new Url();
  const [, protocol, location, search, hash] = /^([a-z0-9.+-]+:)?([^?#]*)(\?[^#]*)?(#.*)?$/is.exec(text.trim());
  let rest = location.replaceAll('\\', '/');
  url.protocol = protocol?.toLowerCase() ?? null;
  if (rest.startsWith('//') && (protocol || slashesDenoteHost || /^\/\/[^@/]+@[^@/]/.test(rest))) {
    url.slashes = true;
    rest = rest.slice(2);
  }
  if (url.slashes || (protocol && !SLASHED.test(url.protocol) && url.protocol !== 'javascript:')) {
    const [authority] = rest.split('/', 1);
    takeAuthority(url, authority);
    rest = rest.slice(authority.length);
  }
  /** @param {string | undefined} part */
  const escaped = (part) =>
    part?.replace(/[\t\n\r "'<>\\^`{|}]/g, (mark) => (mark === "'" ? '%27' : encodeURIComponent(mark))) || null;
  url.hash = escaped(hash);
  url.search = escaped(search);
  url.query = parsesQuery ? require('querystring').parse(url.search?.slice(1)) : (url.search?.slice(1) ?? null);
  url.pathname = escaped(rest) ?? (SLASHED.test(url.protocol) && url.hostname ? '/' : null);
  url.path = (url.pathname ?? '') + (url.search ?? '') || null;
  url.href = formatParts(url);
  return url;
}

/** @param {string | null | undefined} part @param {string} mark */
const marked = (part, mark) => (part && !part.startsWith(mark) ? mark + part : part || '');

/** @param {Record<string, any>} parts @returns {string} */
function formatParts({ protocol, slashes, auth, host, hostname, port, pathname, search, query, hash }) {
  const scheme = protocol ? protocol.replace(/:?$/, ':') : '';
  const name = hostname?.includes(':') && !hostname.startsWith('[') ? `[${hostname}]` : hostname;
  const server = host || (name ? name + (port ? `:${port}` : '') : '');
  const credentials = auth && server ? `${encodeURIComponent(auth).replaceAll('%3A', ':')}@` : '';
  const hasSlashes = slashes || (SLASHED.test(scheme) && server !== '');
  const path = (pathname || '').replace(/[#?]/g, encodeURIComponent);
  const queryText = search || (typeof query === 'object' ? require('querystring').stringify(query) : '');
  const authority = (hasSlashes || scheme === 'file:' ? '//' : '') + credentials + server;
  return (
    scheme +
    authority +
    (hasSlashes ? marked(path, '/') : path) +
    marked(queryText.replaceAll('#', '%23'), '?') +
    marked(hash, '#')
  );
}

module.exports = { Url, formatParts, parse };
