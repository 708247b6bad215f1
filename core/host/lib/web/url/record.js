// A URL as its parts, and the parser that finds them: https://url.spec.whatwg.org/#url-parsing

const { percentEncode } = require('web/url/percent');

/** The special schemes and their default ports. */
const DEFAULT_PORTS = new Map(Object.entries({ ftp: '21', file: '', http: '80', https: '443', ws: '80', wss: '443' }));

/**
 * Splits at the first `mark`; the second part is null if there is none.
 * @param {string} text
 * @param {string} mark
 */
function cut(text, mark) {
  const at = text.indexOf(mark);
  return at < 0 ? [text, null] : [text.slice(0, at), text.slice(at + 1)];
}

class UrlRecord {
  scheme = '';
  username = '';
  password = '';
  /** @type {string | null} */
  host = null;
  port = '';
  /**
   * Segments, or the text of an opaque path.
   * @type {string[] | string}
   */
  path = [];
  /** @type {string | null} */
  query = null;
  /** @type {string | null} */
  fragment = null;

  get isSpecial() {
    return DEFAULT_PORTS.has(this.scheme);
  }

  /** Whether it can have a port and credentials. */
  get hasServer() {
    return Boolean(this.host) && this.scheme !== 'file';
  }

  get pathname() {
    return typeof this.path === 'string' ? this.path : this.path.map((segment) => `/${segment}`).join('');
  }

  get hostAndPort() {
    return (this.host ?? '') + (this.port && `:${this.port}`);
  }

  get href() {
    const credentials =
      this.username || this.password ? `${this.username}${this.password && `:${this.password}`}@` : '';
    const pathGuard = this.pathname.startsWith('//') ? '/.' : '';
    const authority = this.host === null ? pathGuard : `//${credentials}${this.hostAndPort}`;
    const query = this.query === null ? '' : `?${this.query}`;
    return `${this.scheme}:${authority}${this.pathname}${query}${this.fragment === null ? '' : `#${this.fragment}`}`;
  }

  /**
   * Says whether `text` was a host.
   * @param {string} text
   */
  setHost(text) {
    const isFile = this.scheme === 'file';
    const host =
      text === '' && (isFile || !this.isSpecial) ? '' : require('web/url/host').parseHost(text, this.isSpecial);
    if (host !== null) this.host = isFile && host === 'localhost' ? '' : host;
    return host !== null;
  }

  /**
   * Says whether `digits` was a port, or empty.
   * @param {string} digits
   */
  setPort(digits) {
    if (!/^\d*$/.test(digits) || Number(digits) > 0xffff) return false;
    const port = digits && String(Number(digits));
    this.port = port === DEFAULT_PORTS.get(this.scheme) ? '' : port;
    return true;
  }

  /** @param {string | null} text */
  setQuery(text) {
    this.query = text && percentEncode(text, this.isSpecial ? 'specialQuery' : 'query');
  }

  /** @param {string | null} text */
  setFragment(text) {
    this.fragment = text && percentEncode(text, 'fragment');
  }

  /**
   * Takes a path that is absolute, or relative to the segments in `directory`.
   * @param {string} text
   * @param {string[]} [directory]
   */
  setPath(text, directory = []) {
    const slashed = this.isSpecial ? text.replaceAll('\\', '/') : text;
    const segments = slashed.startsWith('/') ? [] : directory;
    const given = slashed === '' && !this.isSpecial ? [] : slashed.replace(/^\//, '').split('/');
    given.forEach((segment, index) => {
      const dots = segment.replace(/%2e/gi, '.');
      const isDrive = this.scheme === 'file' && segments.length === 1 && /^[a-z]:$/i.test(segments[0]);
      if (dots === '..' && !isDrive) segments.pop();
      const name = this.scheme === 'file' && segments.length === 0 ? segment.replace(/^([a-z])\|$/i, '$1:') : segment;
      if (dots !== '.' && dots !== '..') segments.push(percentEncode(name, 'path'));
      else if (index === given.length - 1) segments.push('');
    });
    this.path = segments;
  }

  /**
   * Takes `user:password@host:port/path`, and says whether it was valid.
   * @param {string} text
   */
  setLocation(text) {
    const [authority] = text.split('/', 1);
    const at = this.scheme === 'file' ? -1 : authority.lastIndexOf('@');
    const [username, password] = cut(authority.slice(0, Math.max(at, 0)), ':');
    this.username = percentEncode(username, 'userinfo');
    this.password = percentEncode(password ?? '', 'userinfo');
    this.setPath(text.slice(authority.length));
    if (this.scheme === 'file') return this.setHost(authority);
    const [, host, port = ''] = /^(\[.*\]|[^:]*)(?::(.*))?$/s.exec(authority.slice(at + 1));
    return (host !== '' || authority === '') && this.setHost(host) && this.setPort(port);
  }
}

/**
 * Fills `url` from what lies between its scheme and its query; `base` has the same scheme, if it counts.
 * @param {UrlRecord} url
 * @param {string} given
 * @param {UrlRecord | undefined} base
 */
function parseLocation(url, given, base) {
  const text = url.isSpecial ? given.replaceAll('\\', '/') : given;
  if (url.isSpecial && url.scheme !== 'file' && (!base || text.startsWith('//')))
    return url.setLocation(text.replace(/^\/+/, ''));
  if (text.startsWith('//')) return url.setLocation(text.slice(2));
  if (base) Object.assign(url, base);
  else if (url.isSpecial) url.host = '';
  if (base && text === '') return true;
  url.query = null;
  if (base || url.isSpecial || text.startsWith('/')) url.setPath(text, /** @type {string[]} */ (url.path).slice(0, -1));
  else url.path = percentEncode(text, 'opaque');
  return true;
}

/**
 * @param {string} input
 * @param {UrlRecord} [base]
 * @returns {UrlRecord | null}
 */
function parseUrl(input, base) {
  const cleaned = input.toWellFormed().replace(/^[\0- ]+|[\0- ]+$|[\t\n\r]/g, '');
  const [beforeFragment, fragment] = cut(cleaned, '#');
  const [beforeQuery, query] = cut(beforeFragment, '?');
  const [, scheme, location] = /^(?:([a-z][a-z0-9+.-]*):)?(.*)$/is.exec(beforeQuery);
  if (!scheme && (!base || (typeof base.path === 'string' && !cleaned.startsWith('#')))) return null;
  const url = new UrlRecord();
  url.scheme = scheme?.toLowerCase() ?? base.scheme;
  const isRelative = !scheme || (url.isSpecial && url.scheme === base?.scheme);
  if (!parseLocation(url, location, isRelative ? base : undefined)) return null;
  if (query !== null) url.setQuery(query);
  url.setFragment(fragment);
  return url;
}

module.exports = { DEFAULT_PORTS, UrlRecord, parseUrl };
