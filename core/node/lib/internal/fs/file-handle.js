// https://nodejs.org/docs/latest-v22.x/api/fs.html#class-filehandle

const EventEmitter = require('events');
const { operations } = require('internal/fs/operations');
const { runAsync, runPromise } = require('internal/fs/styles');

/** The operation behind each method. */
const METHODS = {
  appendFile: 'writeFile',
  chmod: 'fchmod',
  datasync: 'fdatasync',
  read: 'read',
  readFile: 'readFile',
  readv: 'readv',
  stat: 'fstat',
  sync: 'fsync',
  truncate: 'ftruncate',
  utimes: 'futimes',
  write: 'write',
  writeFile: 'writeFile',
  writev: 'writev',
};

const WEB_CHUNK_SIZE = 16 * 1024;

class FileHandle extends EventEmitter {
  #fd;
  /** The program's own hold on the file, plus one for each operation in flight. */
  #holds = 1;
  /** @type {PromiseWithResolvers<void> | undefined} */
  #closing;

  /** @param {number} fd */
  constructor(fd) {
    super();
    this.#fd = fd;
  }

  static {
    for (const [method, operation] of Object.entries(METHODS)) {
      /** @this {FileHandle} @param {unknown[]} args */
      const value = function (...args) {
        return this.#perform(operation, args);
      };
      Object.defineProperty(this.prototype, method, { value, writable: true, configurable: true });
    }
  }

  get fd() {
    return this.#fd;
  }

  /** Waits for the operations in flight. An arrow, since programs pass it around unbound. */
  close = () => {
    if (this.#fd === -1) return Promise.resolve();
    if (!this.#closing) {
      this.#closing = Promise.withResolvers();
      this.#release();
      this.emit('close');
    }
    return this.#closing.promise;
  };

  async [Symbol.for('nodejs.asyncDispose')]() {
    await this.close();
  }

  /** @param {object} [options] @returns {any} */
  createReadStream(options) {
    return new (require('internal/fs/streams').ReadStream)(undefined, { ...options, fd: this });
  }

  /** @param {object} [options] @returns {any} */
  createWriteStream(options) {
    return new (require('internal/fs/streams').WriteStream)(undefined, { ...options, fd: this });
  }

  /** @param {object} [options] @returns {any} */
  readLines(options) {
    return require('readline').createInterface({ input: this.createReadStream(options), crlfDelay: Infinity });
  }

  readableWebStream() {
    /** @param {any} controller */
    const pull = async (controller) => {
      const { bytesRead, buffer } = await this.#perform('read', [new Uint8Array(WEB_CHUNK_SIZE)]);
      if (bytesRead === 0) controller.close();
      else controller.enqueue(buffer.subarray(0, bytesRead));
    };
    return new (require('web/streams').ReadableStream)({ type: 'bytes', pull });
  }

  /** @param {string} operation @param {any[]} args */
  async #perform(operation, args) {
    if (this.#fd === -1) throw Object.assign(new Error('file closed'), { code: 'EBADF', syscall: operation });
    this.#holds++;
    try {
      if (operation === 'writeFile' && isChunkSource(args[0])) return await writeChunks(this, args[0], args[1]);
      const result = await runPromise(operations[operation]('promise', this.#fd, ...args));
      // Node's `writeFile` is an async function that returns a promise, which takes two more rounds.
      if (operation === 'writeFile') await await undefined;
      return result;
    } finally {
      this.#release();
    }
  }

  #release() {
    if (--this.#holds > 0) return;
    const { resolve, reject } = this.#closing;
    runAsync(operations.close('promise', this.#fd), (error) => (error ? reject(error) : resolve()), 'FSReqPromise');
    this.#fd = -1;
  }
}

/**
 * Whether `writeFile` was given its data piece by piece.
 * @param {any} data
 */
const isChunkSource = (data) =>
  typeof data === 'object' &&
  !ArrayBuffer.isView(data) &&
  Boolean(data?.[Symbol.asyncIterator] ?? data?.[Symbol.iterator]);

/**
 * @param {FileHandle} handle
 * @param {AsyncIterable<unknown>} chunks
 * @param {unknown} options
 */
async function writeChunks(handle, chunks, options) {
  for await (const chunk of chunks) await runPromise(operations.writeFile('promise', handle.fd, chunk, options));
}

module.exports = { FileHandle, isChunkSource };
