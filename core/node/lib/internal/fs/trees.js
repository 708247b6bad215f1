// Operations that walk directories.

const { encodeName, toOptions, toPath } = require('internal/fs/arguments');
const { copyFile, lstat, mkdir, nativeRealpath, stat, unlink } = require('internal/fs/paths').operations;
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

/** @param {string} path */
function directoryError(path) {
  const info = { code: 'EISDIR', message: 'is a directory', path, syscall: 'rm', errno: 21 };
  const error = new Error(`Path is a directory: rm returned EISDIR (is a directory) ${path}`);
  Object.defineProperty(error, 'name', { value: 'SystemError', writable: true, configurable: true });
  return Object.assign(error, { code: 'ERR_FS_EISDIR', info, errno: 21, syscall: 'rm', path });
}

/**
 * @param {string} from
 * @param {string} to
 * @param {Record<string, any>} options
 * @returns {Procedure}
 */
function* copyTree(from, to, options) {
  if (options.filter && !options.filter(from, to)) return;
  if (!(yield* stat('sync', from)).isDirectory()) {
    const isKept = options.force === false && (yield* unless('ENOENT', stat('sync', to)));
    if (!isKept) yield* copyFile('sync', from, to);
    return;
  }
  if (!options.recursive) throw directoryError(from);
  yield* mkdir('sync', to, { recursive: true });
  for (const { name } of yield* entriesOf(from)) yield* copyTree(join(from, name), join(to, name), options);
}

/**
 * Each takes the style, then the program's arguments.
 * @type {Record<string, FsOperation>}
 */
module.exports = {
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
    return new (require('internal/fs/dir').Dir)(path, yield* entriesOf(path, 'opendir'));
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

  /** Only `cpSync` exists: the trips of the other two forms are not modelled. */
  *cp(_style, from, to, options) {
    yield* mkdir('sync', resolve(toPath(to, 'dest'), '..'), { recursive: true });
    yield* copyTree(toPath(from, 'src'), toPath(to, 'dest'), options ?? {});
  },
};
