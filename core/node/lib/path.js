// https://nodejs.org/docs/latest-v22.x/api/path.html, for POSIX.

const { validateObject, validateString } = require('internal/validators');

/**
 * The parts of `text` with `.` and `..` worked out.
 * @param {string} text
 * @param {boolean} isRooted
 */
function partsOf(text, isRooted) {
  const parts = [];
  for (const part of text.split('/')) {
    if (part === '' || part === '.') continue;
    if (part !== '..') parts.push(part);
    else if (parts.length > 0 && parts.at(-1) !== '..') parts.pop();
    else if (!isRooted) parts.push(part);
  }
  return parts;
}

/**
 * Where the last part starts and ends, not counting trailing slashes.
 * @param {string} text
 */
function lastPart(text) {
  validateString(text, 'path');
  let end = text.length;
  while (text[end - 1] === '/') end--;
  return { start: end === 0 ? 0 : text.lastIndexOf('/', end - 1) + 1, end };
}

/** @param {string} text */
function isAbsolute(text) {
  validateString(text, 'path');
  return text.startsWith('/');
}

/** @param {string} text */
function normalize(text) {
  const isRooted = isAbsolute(text);
  const body = partsOf(text, isRooted).join('/');
  if (isRooted && body === '') return '/';
  return `${isRooted ? '/' : ''}${body || '.'}${text.endsWith('/') ? '/' : ''}`;
}

/** @param {string[]} paths */
function join(...paths) {
  for (const each of paths) validateString(each, 'path');
  return normalize(paths.filter(Boolean).join('/'));
}

/** @param {string[]} paths */
function resolve(...paths) {
  let text = '';
  for (let index = paths.length - 1; index >= 0 && !text.startsWith('/'); index--) {
    validateString(paths[index], `paths[${index}]`);
    if (paths[index] !== '') text = `${paths[index]}/${text}`;
  }
  if (!text.startsWith('/')) text = `${binding('process').cwd()}/${text}`;
  return `/${partsOf(text, true).join('/')}`;
}

/** @param {string} from @param {string} to */
function relative(from, to) {
  validateString(from, 'from');
  validateString(to, 'to');
  const [origin, target] = [from, to].map((each) => partsOf(resolve(each), true));
  let shared = 0;
  while (shared < origin.length && origin[shared] === target[shared]) shared++;
  return [...origin.slice(shared).fill('..'), ...target.slice(shared)].join('/');
}

/** @param {string} text */
function dirname(text) {
  const { start } = lastPart(text);
  if (start === 2 && text.startsWith('//')) return '//';
  if (start > 1) return text.slice(0, start - 1);
  return text.startsWith('/') ? '/' : '.';
}

/** @param {string} text @param {string} [suffix] */
function basename(text, suffix = '') {
  validateString(suffix, 'suffix');
  const { start, end } = lastPart(text);
  // Given a suffix, Node returns a path of nothing but slashes whole.
  if (end === 0 && suffix !== '' && suffix !== text && suffix.length <= text.length) return text;
  const base = text.slice(start, end);
  const drops = suffix !== '' && base.endsWith(suffix) && (base !== suffix || text === suffix);
  return drops ? base.slice(0, -suffix.length) : base;
}

/** @param {string} text */
function extname(text) {
  const base = basename(text);
  const dot = base.lastIndexOf('.');
  return dot <= 0 || base === '..' ? '' : base.slice(dot);
}

/** @param {string} text */
function parse(text) {
  const { start } = lastPart(text);
  const root = isAbsolute(text) ? '/' : '';
  const base = basename(text);
  const ext = extname(text);
  return {
    root,
    dir: start > 1 ? text.slice(0, start - 1) : root,
    base,
    ext,
    name: base.slice(0, base.length - ext.length),
  };
}

/** @param {Partial<ReturnType<typeof parse>>} parts */
function format(parts) {
  validateObject(parts, 'pathObject');
  const { root, name, ext } = parts;
  const dir = parts.dir || root;
  const base = parts.base || `${name || ''}${ext && !ext.startsWith('.') ? '.' : ''}${ext || ''}`;
  if (!dir) return base;
  return dir === root ? dir + base : `${dir}/${base}`;
}

const path = {
  resolve,
  normalize,
  isAbsolute,
  join,
  relative,
  toNamespacedPath: (/** @type {string} */ text) => text,
  dirname,
  basename,
  extname,
  format,
  parse,
  sep: '/',
  delimiter: ':',
};

module.exports = Object.assign(path, { posix: path });
