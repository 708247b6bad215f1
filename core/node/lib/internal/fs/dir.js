// https://nodejs.org/docs/latest-v22.x/api/fs.html#class-fsdir

const { TICK, call, runAsync, runPromise, runSync } = require('internal/fs/styles');
const { fail } = require('internal/validators');

/** @typedef {import('internal/fs/styles').Procedure} Procedure */

/** How many entries one trip fetches. */
const BATCH_SIZE = 32;

/** @param {Procedure} procedure @param {import('internal/fs/styles').Done} [callback] */
const runEitherWay = (procedure, callback) => (callback ? runAsync(procedure, callback) : runPromise(procedure));

class Dir {
  #path;
  #entries;
  #taken = 0;
  #isClosed = false;

  /**
   * @param {string} path
   * @param {object[]} entries All of them, as they were when it was opened.
   */
  constructor(path, entries) {
    this.#path = path;
    this.#entries = entries;
  }

  get path() {
    return this.#path;
  }

  /** @param {import('internal/fs/styles').Done} [callback] */
  read(callback) {
    return runEitherWay(this.#read(), callback);
  }

  readSync() {
    return runSync(this.#read());
  }

  /** @param {import('internal/fs/styles').Done} [callback] */
  close(callback) {
    return runEitherWay(this.#close(), callback);
  }

  closeSync() {
    runSync(this.#close());
  }

  async *[Symbol.asyncIterator]() {
    try {
      for (let entry = await this.read(); entry !== null; entry = await this.read()) yield entry;
    } finally {
      await this.close();
    }
  }

  /**
   * A system call with no result, for the trip that it takes.
   * @param {string} syscall
   */
  #trip(syscall) {
    if (this.#isClosed) fail('ERR_DIR_CLOSED');
    return call('access', ['/', 0], { syscall });
  }

  /** @returns {Procedure} */
  *#read() {
    const trip = this.#trip('readdir');
    const entry = this.#entries[this.#taken] ?? null;
    yield entry === null || this.#taken++ % BATCH_SIZE === 0 ? trip : TICK;
    return entry;
  }

  /** @returns {Procedure} */
  *#close() {
    const trip = this.#trip('closedir');
    this.#isClosed = true;
    yield trip;
  }
}

module.exports = { Dir };
