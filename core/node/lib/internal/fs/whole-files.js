// Operations that open a file, work on it and close it: several trips each.

const { noteAbortableRead } = binding('fs');
const profile = binding('profile');
const { Buffer } = require('buffer');
const { toBytes, toOptions } = require('internal/fs/arguments');
const { constants } = require('internal/fs/constants');
const { ftruncate } = require('internal/fs/descriptors').operations;
const { open } = require('internal/fs/paths').operations;
const { TICK, call, callReplacedThen } = require('internal/fs/styles');
const { throwIfAborted } = require('internal/validators');

/** @typedef {import('internal/fs/styles').Procedure} Procedure */
/** @typedef {import('internal/fs/styles').Style} Style */

const READ_SIZE_FOR_UNKNOWN_LENGTH = 64 * 1024;
const LARGEST_PROMISED_WRITE = 512 * 1024;
/** How often Node calls `then` at each point of a promise form. */
const THEN_CALLS = { appending: 1, onHandle: 1, notOpened: 1, opened: 2, done: 1, failed: 3 };

/**
 * Runs `work` on `file`, which is opened and closed around it unless it is a descriptor.
 * @param {Style} style
 * @param {unknown} file
 * @param {Record<string, any>} options
 * @param {(fd: number) => Procedure} work
 * @returns {Procedure}
 */
function* withFile(style, file, { flag, mode, signal }, work) {
  if (typeof file === 'number') {
    callReplacedThen(style, THEN_CALLS.onHandle);
    return yield* work(file);
  }
  throwIfAborted(signal);
  let fd;
  try {
    fd = yield* open(style, file, flag, mode);
    callReplacedThen(style, THEN_CALLS.opened);
    const result = yield* work(fd);
    callReplacedThen(style, THEN_CALLS.done);
    return result;
  } catch (error) {
    callReplacedThen(style, fd === undefined ? THEN_CALLS.notOpened : THEN_CALLS.failed);
    throw error;
  } finally {
    if (fd !== undefined) yield call('close', [fd]);
  }
}

/**
 * @param {Style} style
 * @param {number} fd
 * @param {AbortSignal} [signal]
 * @returns {Procedure}
 */
function* readAll(style, fd, signal) {
  if (style === 'promise') throwIfAborted(signal);
  const [, mode, , , , , , , length] = yield call('fstat', [fd]);
  const size = (mode & constants.S_IFMT) === constants.S_IFREG ? length : 0;
  const stopsAtSize = size > 0 && !(style === 'promise' && profile.promisesReadToEnd);
  const largest = style === 'sync' ? Infinity : profile.readFileChunk;
  const chunks = [];
  for (let total = 0; !stopsAtSize || total < size;) {
    throwIfAborted(signal);
    const chunk = Buffer.alloc(total < size ? Math.min(size - total, largest) : READ_SIZE_FOR_UNKNOWN_LENGTH);
    const count = yield call('read', [fd, chunk, 0, chunk.length, -1]);
    if (count === 0) break;
    chunks.push(chunk.subarray(0, count));
    total += count;
  }
  return chunks.length === 1 ? chunks[0] : Buffer.concat(chunks);
}

/**
 * Only the promise form skips the write of empty data, and splits large data.
 * @param {Style} style
 * @param {number} fd
 * @param {Uint8Array} bytes
 * @param {Record<string, any>} options
 * @returns {Procedure}
 */
function* writeAll(style, fd, bytes, { signal, flush }) {
  const largest = style === 'promise' ? LARGEST_PROMISED_WRITE : Infinity;
  let mustWrite = style !== 'promise';
  throwIfAborted(signal);
  for (let offset = 0; mustWrite || offset < bytes.length; mustWrite = false) {
    throwIfAborted(signal);
    offset += yield call('write', [fd, bytes, offset, Math.min(bytes.length - offset, largest), -1]);
  }
  if (flush) yield call('fsync', [fd]);
}

/** @param {string} defaultFlag @returns {FsOperation} */
const writingWith = (defaultFlag) =>
  function* writeFile(style, file, data, given) {
    const options = { ...toOptions(given) };
    options.flag ||= defaultFlag;
    const bytes = toBytes(data, options.encoding, 'data');
    yield* withFile(style, file, options, (fd) => writeAll(style, fd, bytes, options));
  };

/**
 * Each takes the style, then the program's arguments.
 * @type {Record<string, FsOperation>}
 */
module.exports = {
  *readFile(style, file, given) {
    const options = toOptions(given);
    // The search for outcomes takes a shortcut through reads, which is only right if nothing can interrupt them.
    if (options.signal) noteAbortableRead();
    // A tick stands in for each trip that a descriptor saves.
    const takesTicks = style === 'callback' && typeof file === 'number';
    if (takesTicks) yield TICK;
    const content = yield* withFile(style, file, options, (fd) => readAll(style, fd, options.signal));
    if (takesTicks) yield TICK;
    return options.encoding ? content.toString(options.encoding) : content;
  },

  writeFile: writingWith('w'),
  *appendFile(style, ...args) {
    callReplacedThen(style, THEN_CALLS.appending);
    yield* writingWith('a')(style, ...args);
  },

  *truncate(style, path, length) {
    yield* withFile(style, path, { flag: 'r+' }, (fd) => ftruncate(style, fd, length));
  },
};
