// `fs.Stats` and `fs.Dirent`.

const { noteTimestamps } = binding('fs');
const { constants } = require('internal/fs/constants');

/** In the order that the binding gives them. */
const FIELDS = ['dev', 'mode', 'nlink', 'uid', 'gid', 'rdev', 'blksize', 'ino', 'size', 'blocks'];
const TIMES = ['atime', 'mtime', 'ctime', 'birthtime'];

/** For each test: the type in a mode, and the type in a directory entry. */
const TYPE_TESTS = {
  isFile: [constants.S_IFREG, 1],
  isDirectory: [constants.S_IFDIR, 2],
  isSymbolicLink: [constants.S_IFLNK, 3],
  isFIFO: [constants.S_IFIFO, 4],
  isSocket: [constants.S_IFSOCK, 5],
  isCharacterDevice: [constants.S_IFCHR, 6],
  isBlockDevice: [constants.S_IFBLK, 7],
};

const TYPE = Symbol('type');

class Stats {
  /** @param {number[]} values @param {{ bigint?: boolean }} [options] */
  constructor(values, options) {
    noteTimestamps();
    [...FIELDS, ...TIMES.map((time) => `${time}Ms`)].forEach((name, index) => {
      this[name] = options?.bigint ? BigInt(Math.floor(values[index])) : values[index];
    });
    if (options?.bigint) for (const time of TIMES) this[`${time}Ns`] = this[`${time}Ms`] * 1_000_000n;
  }
}

class Dirent {
  /**
   * @param {string} name
   * @param {number} type
   * @param {string} parentPath
   */
  constructor(name, type, parentPath) {
    this.name = name;
    this.parentPath = parentPath;
    this.path = parentPath;
    this[TYPE] = type;
  }
}

for (const time of TIMES) {
  Object.defineProperty(Stats.prototype, time, {
    get() {
      return new Date(Math.round(Number(this[`${time}Ms`])));
    },
    enumerable: true,
    configurable: true,
  });
}
for (const [test, [format, type]] of Object.entries(TYPE_TESTS)) {
  /** @this {any} */
  Stats.prototype[test] = function () {
    return (Number(this.mode) & constants.S_IFMT) === format;
  };
  Dirent.prototype[test] = function () {
    return this[TYPE] === type;
  };
}

module.exports = { Dirent, Stats };
