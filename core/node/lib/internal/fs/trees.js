// Operations that walk directories.

const { encodeName, toOptions, toPath } = require('internal/fs/arguments');
const { lstat, nativeRealpath, unlink } = require('internal/fs/paths').operations;
const { Dirent } = require('internal/fs/stats');
const { TICK, call } = require('internal/fs/styles');
const { join, resolve } = require('path');

/** @typedef {import('internal/fs/styles').Procedure} Procedure */
/** @typedef {import('internal/fs/styles').Style} Style */

/** @param {string} path @returns {Generator<any, any[], any>} */
function* entriesOf(path, syscall = 'scandir') {
  const flat = yield call('readdir', [path], { path, syscall });
  return Array.from({ length: flat.length / 2 }, (_, index) => new Dirent(flat[index * 2], flat[index * 2 + 1], path));
}

/** Only `readdir` sorts. `opendir` gives the order of the file system, which is chance. @param {object[]} entries */
function inDiskOrder(entries) {
  const pick = entries.length > 1 ? binding('host').systemPick() : 0;
  const first = (pick >> 1) % entries.length;
  const rotated = [...entries.slice(first), ...entries.slice(0, first)];
  return pick % 2 === 0 ? rotated : rotated.reverse();
}

/**
 * The result of `procedure`, or undefined if it fails with `code`.
 * @param {string} code
 * @param {Procedure} procedure
 * @returns {Procedure}
 */
function* unless(code, procedure) {
  try {
    return yield* procedure;
  } catch (error) {
    if (error.code !== code) throw error;
    return undefined;
  }
}

/** @param {string} path @returns {Procedure} */
function* removeEmpty(path) {
  yield call('rmdir', [path], { path });
  return true;
}

/**
 * A directory is first tried as it is; only then are its entries removed, side by side.
 * @param {Style} style
 * @param {string} path
 * @returns {Procedure}
 */
function* removeTree(style, path) {
  const stats = yield* unless('ENOENT', lstat(style, path));
  if (!stats?.isDirectory()) {
    if (stats) yield* unless('ENOENT', unlink(style, path));
  } else if (!(yield* unless('ENOTEMPTY', removeEmpty(path)))) {
    const entries = yield* entriesOf(path);
    if (entries.length > 0) yield entries.map(({ name }) => removeTree(style, `${path}/${name}`));
    yield* removeEmpty(path);
  }
}

/**
 * An error of Node's own that is worded like the system's.
 * @param {string} code
 * @param {string} title
 * @param {{ code: string, message: string, path: string, syscall: string, errno: number }} info
 */
function systemFailure(code, title, info) {
  const { errno, syscall, path } = info;
  const error = new Error(`${title}: ${syscall} returned ${info.code} (${info.message}) ${path}`);
  Object.defineProperty(error, 'name', { value: 'SystemError', writable: true, configurable: true });
  return Object.assign(error, { code, info, errno, syscall, path });
}

/** @param {string} path */
const directoryError = (path) =>
  systemFailure('ERR_FS_EISDIR', 'Path is a directory', {
    code: 'EISDIR',
    message: 'is a directory',
    path,
    syscall: 'rm',
    errno: 21,
  });

/**
 * Each takes the style, then the program's arguments.
 * @type {Record<string, FsOperation>}
 */
const operations = {
  *readdir(style, given, givenOptions) {
    const options = toOptions(givenOptions);
    const pending = [{ path: toPath(given), prefix: '' }];
    const found = [];
    while (pending.length > 0) {
      const { path, prefix } = style === 'promise' ? pending.pop() : pending.shift();
      for (const entry of yield* entriesOf(path)) {
        found.push(options.withFileTypes ? entry : encodeName(prefix + entry.name, options));
        if (options.recursive && entry.isDirectory())
          pending.push({ path: join(path, entry.name), prefix: `${prefix}${entry.name}/` });
      }
    }
    return found;
  },

  *opendir(_style, given, options) {
    if (options?.recursive) binding('host').refuse('fs.opendir with recursive', 'fs.readdir with recursive');
    const path = toPath(given);
    return new (require('internal/fs/dir').Dir)(path, inDiskOrder(yield* entriesOf(path, 'opendir')));
  },

  *rm(style, given, options) {
    const path = toPath(given);
    const stats = yield* options?.force ? unless('ENOENT', lstat(style, path)) : lstat(style, path);
    if (stats?.isDirectory() && !options?.recursive) throw directoryError(path);
    yield* removeTree(style, path);
  },

  *rmdir(style, given, options) {
    const path = toPath(given);
    const isTree = options?.recursive && (yield* lstat(style, path)).isDirectory();
    yield* isTree ? removeTree(style, path) : removeEmpty(path);
  },

  /** Unlike `realpath.native`, it looks at each part of the path in turn. */
  *realpath(style, given, options) {
    const path = resolve(toPath(given));
    yield TICK;
    let prefix = '';
    for (const part of path.split('/').filter(Boolean)) yield* lstat(style, (prefix += `/${part}`));
    return require('internal/fs/styles').runSync(nativeRealpath('sync', path, options));
  },
};

module.exports = { entriesOf, operations, systemFailure, unless };
