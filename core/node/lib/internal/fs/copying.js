// `fs.cp`, with the trips that Node's takes.

const { errorWithCode } = require('internal/errors');
const { toPath } = require('internal/fs/arguments');
const { chmod, copyFile, lstat, mkdir, readlink, stat, symlink, unlink, utimes } =
  require('internal/fs/paths').operations;
const { call } = require('internal/fs/styles');
const { entriesOf, systemFailure, unless } = require('internal/fs/trees');
const { dirname, join, resolve } = require('path');

/** @typedef {import('internal/fs/styles').Procedure} Procedure */
/** @typedef {import('internal/fs/styles').Style} Style */

const ERRNOS = { EEXIST: 17, ENOTDIR: 20, EISDIR: 21, EINVAL: 22 };

class Copy {
  /** @param {Style} style @param {Record<string, any>} options */
  constructor(style, options) {
    this.style = style;
    this.options = options;
    this.look = options.dereference ? stat : lstat;
  }

  /** @param {string} code @param {string} title @param {keyof ERRNOS} errno @param {string} message @param {string} path */
  failure(code, title, errno, message, path) {
    if (this.style === 'sync') return errorWithCode(Error, code, message[0].toUpperCase() + message.slice(1));
    return systemFailure(code, title, { code: errno, message, path, syscall: 'cp', errno: ERRNOS[errno] });
  }

  /** Gives what is at `to`, or null if the filter leaves `from` out. @param {string} from @param {string} to @returns {Procedure} */
  *check(from, to) {
    const isWanted = this.options.filter ? this.options.filter(from, to) : true;
    if (typeof isWanted?.then === 'function')
      binding('host').refuse('fs.cp with an async filter', 'a filter that returns a boolean');
    if (!isWanted) return null;
    /** @type {any} */
    let source;
    /** @type {any} */
    let target;
    const { look, style } = this;
    yield [
      (function* () {
        source = yield* look(style, from);
      })(),
      (function* () {
        target = yield* unless('ENOENT', look(style, to));
      })(),
    ];
    const invalid = (/** @type {string} */ message) =>
      this.failure('ERR_FS_CP_EINVAL', 'Invalid src or dest', 'EINVAL', message, to);
    if (target?.ino === source.ino) throw invalid('src and dest cannot be the same');
    if (target && source.isDirectory() && !target.isDirectory()) {
      throw this.failure(
        'ERR_FS_CP_DIR_TO_NON_DIR',
        'Cannot overwrite non-directory with directory',
        'EISDIR',
        `cannot overwrite non-directory ${to} with directory ${from}`,
        to,
      );
    }
    if (target?.isDirectory() && !source.isDirectory()) {
      throw this.failure(
        'ERR_FS_CP_NON_DIR_TO_DIR',
        'Cannot overwrite directory with non-directory',
        'ENOTDIR',
        `cannot overwrite directory ${to} with non-directory ${from}`,
        to,
      );
    }
    if (source.isDirectory() && !this.options.recursive) {
      const message =
        style === 'sync'
          ? `recursive option not enabled, cannot copy a directory: ${from}/`
          : `${from} is a directory (not copied)`;
      throw this.failure('ERR_FS_EISDIR', 'Path is a directory', 'EISDIR', message, from);
    }
    if (source.isDirectory() && resolve(to).startsWith(`${resolve(from)}/`))
      throw invalid(`cannot copy ${from} to a subdirectory of self ${to}`);
    return target;
  }

  /** @param {string} from @param {string} to @param {unknown} target @returns {Procedure} */
  *copy(from, to, target) {
    const { style, options } = this;
    const source = yield* this.look(style, from);
    if (source.isDirectory()) {
      if (!target) yield* mkdir(style, to);
      yield* this.copyEntries(from, to);
      if (!target) yield* chmod(style, to, source.mode);
    } else if (source.isSymbolicLink()) {
      const link = yield* readlink(style, from);
      if (target) yield* unlink(style, to);
      yield* symlink(style, options.verbatimSymlinks ? link : resolve(dirname(from), link), to);
    } else if (!target || options.force !== false) {
      if (target) yield* unlink(style, to);
      yield* copyFile(style, from, to, options.mode);
      if (options.preserveTimestamps) yield* utimes(style, to, (yield* stat(style, from)).atime, source.mtime);
      yield* chmod(style, to, source.mode);
    } else if (options.errorOnExist) {
      throw this.failure('ERR_FS_CP_EEXIST', 'Target already exists', 'EEXIST', `${to} already exists`, to);
    }
  }

  /** Opening, reading, finding the end and closing are a trip each. @param {string} from @param {string} to @returns {Procedure} */
  *copyEntries(from, to) {
    const trip = (/** @type {string} */ syscall) => call('access', [from, 0], { syscall });
    const entries = yield* entriesOf(from, 'opendir');
    if (entries.length > 0) yield trip('readdir');
    for (const { name } of entries) {
      const target = yield* this.check(join(from, name), join(to, name));
      if (target !== null) yield* this.copy(join(from, name), join(to, name), target);
    }
    yield trip('readdir');
    yield trip('closedir');
  }
}

/** @type {FsOperation} */
function* cp(style, source, destination, options) {
  const [from, to] = [toPath(source, 'src'), toPath(destination, 'dest')];
  const copy = new Copy(style, options ?? {});
  const target = yield* copy.check(from, to);
  if (target === null) return;
  for (let parent = resolve(to, '..'); parent !== resolve(from, '..') && parent !== '/'; parent = dirname(parent)) {
    if (!(yield* unless('ENOENT', stat(style, parent)))) break;
  }
  if (!(yield* unless('ENOENT', stat(style, dirname(to))))) yield* mkdir(style, dirname(to), { recursive: true });
  yield* copy.copy(from, to, target);
}

module.exports = { cp };
