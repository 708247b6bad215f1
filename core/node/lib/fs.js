// https://nodejs.org/docs/latest-v22.x/api/fs.html

const { constants } = require('internal/fs/constants');
const { operations } = require('internal/fs/operations');
const { runAsync, runSync } = require('internal/fs/styles');
const { validateFunction } = require('internal/validators');

/** The operations whose callback gets a count and a buffer, and whose synchronous form returns the count. */
const TRANSFERS = {
  read: ['bytesRead', 'buffer'],
  readv: ['bytesRead', 'buffers'],
  write: ['bytesWritten', 'buffer'],
  writev: ['bytesWritten', 'buffers'],
};

/** The operations that need two arguments before their callback. */
const TAKE_TWO = ['appendFile', 'chmod', 'copyFile', 'cp', 'link', 'rename', 'symlink', 'writeFile'];

/**
 * @param {string} name
 * @param {Function} fn
 * @returns {any}
 */
const named = (name, fn) => Object.defineProperty(fn, 'name', { value: name });

/** @param {string} name */
function withCallback(name) {
  /** @param {any[]} args */
  const start = (...args) => {
    const callback = args.at(-1);
    const isLeftOut = typeof callback !== 'function' && args.length <= (TAKE_TWO.includes(name) ? 2 : 1);
    validateFunction(isLeftOut ? undefined : callback, 'cb');
    /** @param {unknown} error @param {any} [result] */
    const done = (error, result) => {
      if (error) callback(error);
      else if (name in TRANSFERS) callback(null, ...Object.values(result));
      else if (result === undefined) callback(null);
      else callback(null, result);
    };
    try {
      runAsync(operations[name]('callback', ...args.slice(0, -1)), done);
    } catch (error) {
      // A signal that has already fired is reported through the callback, at once.
      if (error?.code !== 'ABORT_ERR') throw error;
      callback(error);
    }
  };
  if (name in TRANSFERS) start[Symbol.for('loopline.promisify.fields')] = TRANSFERS[name];
  return named(name, start);
}

/** @param {string} name */
const synchronous = (name) =>
  named(`${name}Sync`, (/** @type {unknown[]} */ ...args) => {
    const result = runSync(operations[name]('sync', ...args));
    return name in TRANSFERS ? result[TRANSFERS[name][0]] : result;
  });

/** @type {Record<string, any>} */
const fs = {
  constants,
  F_OK: constants.F_OK,
  R_OK: constants.R_OK,
  W_OK: constants.W_OK,
  X_OK: constants.X_OK,

  /** @param {unknown} path @param {(exists: boolean) => void} callback */
  exists(path, callback) {
    validateFunction(callback, 'cb');
    try {
      fs.access(path, (/** @type {unknown} */ error) => callback(!error));
    } catch {
      callback(false);
    }
  },

  /** @param {unknown} path */
  existsSync(path) {
    try {
      fs.accessSync(path);
      return true;
    } catch {
      return false;
    }
  },

  /** @param {unknown} path @param {unknown} [options] */
  createReadStream: (path, options) => new fs.ReadStream(path, options),

  /** @param {unknown} path @param {unknown} [options] */
  createWriteStream: (path, options) => new fs.WriteStream(path, options),
};

for (const name of Object.keys(operations)) {
  if (name === 'nativeRealpath') continue;
  fs[name] = withCallback(name);
  fs[`${name}Sync`] = synchronous(name);
}
fs.realpath.native = withCallback('nativeRealpath');
fs.realpathSync.native = synchronous('nativeRealpath');
fs.exists[Symbol.for('nodejs.util.promisify.custom')] = (/** @type {unknown} */ path) =>
  new Promise((resolve) => fs.exists(path, resolve));

const closeWithCallback = fs.close;
/**
 * The one callback that may be left out.
 * @param {number} fd
 * @param {(error: unknown) => void} [callback]
 */
fs.close = function close(
  fd,
  callback = (error) => {
    if (error) throw error;
  },
) {
  closeWithCallback(fd, callback);
};

require('internal/lazy').defineLazy(fs, {
  Stats: () => require('internal/fs/stats').Stats,
  Dir: () => require('internal/fs/dir').Dir,
  Dirent: () => require('internal/fs/stats').Dirent,
  ReadStream: () => require('internal/fs/streams').ReadStream,
  WriteStream: () => require('internal/fs/streams').WriteStream,
  unwatchFile: () => require('internal/fs/watchers').unwatchFile,
  watch: () => require('internal/fs/watchers').watch,
  watchFile: () => require('internal/fs/watchers').watchFile,
  promises: () => require('fs/promises'),
});

module.exports = fs;
