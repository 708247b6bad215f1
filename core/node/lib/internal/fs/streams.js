// `fs.ReadStream` and `fs.WriteStream`.

const { nextTick } = binding('process');
const { Buffer } = require('buffer');
const { codedError } = require('internal/errors');
const { toFd, toOptions, toPath } = require('internal/fs/arguments');
const { addMembers, legacyClass } = require('internal/legacy-class');
const { then } = require('internal/promises');
const { failStream } = require('internal/streams/lifecycle');
const { Readable } = require('internal/streams/readable');
const { Writable } = require('internal/streams/writable');
const { fail, validateInteger } = require('internal/validators');

const DEFAULT_READ_SIZE = 64 * 1024;

const FILE = Symbol('file');

/**
 * The callback functions of `fs` that a stream needs, on a FileHandle.
 * @param {any} handle
 */
function handleFunctions(handle) {
  /** @param {string} method @returns {(fd: number, ...args: any[]) => void} */
  const adapt =
    (method) =>
    (_fd, ...args) => {
      const callback = args.pop();
      then(handle[method](...args), (result) => callback(null, result?.bytesRead ?? result?.bytesWritten), callback);
    };
  return {
    close: adapt('close'),
    fsync: adapt('sync'),
    read: adapt('read'),
    write: adapt('write'),
    writev: adapt('writev'),
  };
}

/** The file behind a stream, which must not be closed under a request in flight. */
class StreamFile {
  #stream;
  #isBusy = false;
  /** @type {((error?: unknown) => void) | undefined} */
  #onIdle;

  /**
   * @param {any} stream
   * @param {unknown} path
   * @param {Record<string, any>} options
   * @param {string} defaultFlags
   */
  constructor(stream, path, options, defaultFlags) {
    const { fd, start } = options;
    const isHandle = typeof fd === 'object' && fd !== null;
    this.#stream = stream;
    this.functions = isHandle ? handleFunctions(fd) : (options.fs ?? require('fs'));
    if (fd === undefined || fd === null) {
      Object.assign(stream, {
        fd: null,
        path: toPath(path),
        flags: options.flags ?? defaultFlags,
        mode: options.mode ?? 0o666,
      });
    } else {
      stream.fd = toFd(isHandle ? fd.fd : fd);
    }
    if (isHandle) fd.on('close', () => stream.close());
    if (start !== undefined) validateInteger(start, 'start', 0);
    Object.assign(stream, { start, pos: start });
  }

  /**
   * @param {string} name
   * @param {unknown[]} args
   * @param {(error: any, count: number) => void} callback
   */
  request(name, args, callback) {
    this.#isBusy = true;
    this.functions[name](this.#stream.fd, ...args, (/** @type {unknown} */ error, /** @type {number} */ count) => {
      const onIdle = this.#onIdle;
      this.#isBusy = false;
      callback(error, count);
      onIdle?.(error);
    });
  }

  /** @param {unknown} error @param {Function} callback */
  close(error, callback) {
    const stream = this.#stream;
    /** @param {unknown} [laterError] */
    const closeNow = (laterError) => {
      this.functions.close(stream.fd, (/** @type {unknown} */ closeError) =>
        callback(closeError || error || laterError),
      );
      stream.fd = null;
    };
    if (this.#isBusy) {
      this.#onIdle = (requestError) => this.close(error || requestError, callback);
    } else if (!stream.fd) {
      callback(error);
    } else if (stream.flush) {
      this.functions.fsync(stream.fd, closeNow);
    } else {
      closeNow();
    }
  }
}

/** @type {Record<string, any> & ThisType<any>} */
const sharedMembers = {
  /** @param {Function} callback */
  _construct(callback) {
    if (this.fd !== null) return callback();
    return this[FILE].functions.open(
      this.path,
      this.flags,
      this.mode,
      (/** @type {unknown} */ error, /** @type {number} */ fd) => {
        if (error) return callback(error);
        this.fd = fd;
        callback();
        this.emit('open', fd);
        return this.emit('ready');
      },
    );
  },

  /** @param {unknown} error @param {Function} callback */
  _destroy(error, callback) {
    this[FILE].close(error, callback);
  },

  get pending() {
    return this.fd === null;
  },

  get autoClose() {
    return (this._readableState ?? this._writableState).autoDestroy;
  },
};

/**
 * @this {any}
 * @param {unknown} path
 * @param {unknown} [given]
 * @returns {any}
 */
function ReadStream(path, given) {
  if (!(this instanceof ReadStream)) return Reflect.construct(ReadStream, [path, given]);
  const options = toOptions(given);
  const { start, end = Infinity, highWaterMark = DEFAULT_READ_SIZE } = options;
  this[FILE] = new StreamFile(this, path, options, 'r');
  if (end !== Infinity) validateInteger(end, 'end', 0);
  if (start > end) fail('ERR_OUT_OF_RANGE', 'start', `<= "end" (here: ${end})`, start);
  Object.assign(this, { end, bytesRead: 0 });
  Readable.call(this, { ...options, highWaterMark, autoDestroy: options.autoClose ?? true });
}

const ReadClass = legacyClass(ReadStream, Readable, {
  /** @param {number} wanted */
  _read(wanted) {
    const size = Math.min(wanted, this.end + 1 - (this.pos ?? this.bytesRead));
    if (size <= 0) {
      this.push(null);
      return;
    }
    const chunk = Buffer.alloc(size);
    this[FILE].request(
      'read',
      [chunk, 0, size, this.pos],
      (/** @type {unknown} */ error, /** @type {number} */ count) => {
        if (this.destroyed) return undefined;
        if (error) return failStream(this, error);
        if (this.pos !== undefined) this.pos += count;
        this.bytesRead += count;
        return this.push(count > 0 ? Buffer.from(chunk.subarray(0, count)) : null);
      },
    );
  },

  /** @param {Function} [callback] */
  close(callback) {
    if (typeof callback === 'function') require('internal/streams/finished').finished(this, callback);
    this.destroy();
  },
});

/**
 * @this {any}
 * @param {unknown} path
 * @param {unknown} [given]
 * @returns {any}
 */
function WriteStream(path, given) {
  if (!(this instanceof WriteStream)) return Reflect.construct(WriteStream, [path, given]);
  const options = toOptions(given);
  this[FILE] = new StreamFile(this, path, options, 'w');
  Object.assign(this, { flush: options.flush ?? false, bytesWritten: 0 });
  const defaultEncoding = options.encoding ?? options.defaultEncoding;
  Writable.call(this, { ...options, defaultEncoding, decodeStrings: true, autoDestroy: options.autoClose ?? true });
}

/**
 * @param {any} stream
 * @param {string} name
 * @param {unknown[]} args
 * @param {number} size
 * @param {Function} callback
 */
function write(stream, name, args, size, callback) {
  stream[FILE].request(name, [...args, stream.pos], (/** @type {unknown} */ error, /** @type {number} */ count) => {
    if (error || stream.destroyed) return callback(error || codedError('ERR_STREAM_DESTROYED', name));
    stream.bytesWritten += count;
    return callback();
  });
  if (stream.pos !== undefined) stream.pos += size;
}

const WriteClass = legacyClass(WriteStream, Writable, {
  /**
   * @param {Uint8Array} chunk
   * @param {string} _encoding
   * @param {Function} callback
   */
  _write(chunk, _encoding, callback) {
    write(this, 'write', [chunk, 0, chunk.length], chunk.length, callback);
  },

  /** @param {{ chunk: Uint8Array }[]} writes @param {Function} callback */
  _writev(writes, callback) {
    const whole = Buffer.concat(writes.map(({ chunk }) => chunk));
    write(this, 'writev', [[whole]], whole.length, callback);
  },

  /** @param {Function} [callback] */
  close(callback) {
    if (callback && this.closed) return nextTick(callback);
    if (callback) this.on('close', callback);
    if (!this.autoClose) this.on('finish', this.destroy);
    return void this.end();
  },

  destroySoon: Writable.prototype.end,
});

addMembers(ReadClass.prototype, sharedMembers);
addMembers(WriteClass.prototype, sharedMembers);

module.exports = { ReadStream: ReadClass, WriteStream: WriteClass };
