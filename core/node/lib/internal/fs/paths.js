// Operations on a path that are one system call.

const { encodeName, toFlags, toMilliseconds, toMode, toOptions, toPath } = require('internal/fs/arguments');
const { call } = require('internal/fs/styles');
const { validateBoolean, validateInteger } = require('internal/validators');

/**
 * @param {string} operation
 * @param {unknown} given
 * @param {unknown[]} [rest]
 */
function onPath(operation, given, rest = [], syscall = operation) {
  const path = toPath(given);
  return call(operation, [path, ...rest], { path, syscall });
}

/**
 * @param {string} operation
 * @param {string} path
 * @param {string} dest
 * @param {unknown[]} rest
 */
const onTwoPaths = (operation, path, dest, ...rest) =>
  call(operation, [path, dest, ...rest], { path, dest, syscall: operation.toLowerCase() });

/** @param {string} operation @returns {FsOperation} */
const statWith = (operation) =>
  function* stat(style, path, options) {
    try {
      return new (require('internal/fs/stats').Stats)(yield onPath(operation, path), options);
    } catch (error) {
      const isMissing = error.code === 'ENOENT' || error.code === 'ENOTDIR';
      if (isMissing && style === 'sync' && options?.throwIfNoEntry === false) return undefined;
      throw error;
    }
  };

/**
 * Each takes the style, then the program's arguments.
 * @type {Record<string, FsOperation>}
 */
const operations = {
  stat: statWith('stat'),
  lstat: statWith('lstat'),

  *open(_style, path, flags, mode) {
    return yield onPath('open', path, [toFlags(flags), toMode(mode, 0o666)]);
  },

  *access(_style, path, mode) {
    validateInteger(mode ?? 0, 'mode', 0, 7);
    yield onPath('access', path, [mode ?? 0]);
  },

  *mkdir(_style, path, options) {
    const { recursive = false, mode } = typeof options === 'object' ? (options ?? {}) : { mode: options };
    validateBoolean(recursive, 'options.recursive');
    const created = yield onPath(recursive ? 'mkdirp' : 'mkdir', path, [toMode(mode, 0o777)], 'mkdir');
    return recursive ? created[0] : undefined;
  },

  *mkdtemp(_style, given, options) {
    const prefix = toPath(given, 'prefix');
    const [path] = yield call('mkdtemp', [prefix], { path: `${prefix}XXXXXX` });
    return encodeName(path, toOptions(options));
  },

  *unlink(_style, path) {
    yield onPath('unlink', path);
  },

  *rename(_style, from, to) {
    yield onTwoPaths('rename', toPath(from, 'oldPath'), toPath(to, 'newPath'));
  },

  *copyFile(_style, from, to, mode) {
    yield onTwoPaths('copyFile', toPath(from, 'src'), toPath(to, 'dest'), mode ?? 0);
  },

  *link(_style, from, to) {
    yield onTwoPaths('link', toPath(from, 'existingPath'), toPath(to, 'newPath'));
  },

  *symlink(_style, target, path) {
    yield onTwoPaths('symlink', toPath(target, 'target'), toPath(path));
  },

  *readlink(_style, path, options) {
    const [target] = yield onPath('readlink', path);
    return encodeName(target, toOptions(options));
  },

  /** `realpath.native` and the promise form. */
  *nativeRealpath(_style, path, options) {
    const [real] = yield onPath('realpath', path);
    return encodeName(real, toOptions(options));
  },

  *chmod(_style, path, mode) {
    yield onPath('chmod', path, [toMode(mode)]);
  },

  *utimes(_style, path, accessed, modified) {
    yield onPath('utimes', path, [toMilliseconds(accessed), toMilliseconds(modified)], 'utime');
  },
};

module.exports = { operations };
