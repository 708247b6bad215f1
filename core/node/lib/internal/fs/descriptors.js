// Operations on an open file, each one system call.

const { Buffer } = require('buffer');
const { bytesOf } = require('internal/bytes');
const { toBytes, toFd, toMilliseconds, toMode, toPosition, toRange } = require('internal/fs/arguments');
const { TICK, call } = require('internal/fs/styles');
const { validateArray, validateBuffer, validateInteger } = require('internal/validators');

const DEFAULT_READ_SIZE = 16384;

/**
 * A read or a write that makes no system call. A callback still waits for a tick.
 * @param {import('internal/fs/styles').Style} style
 * @returns {import('internal/fs/styles').Procedure}
 */
function* moveNothing(style) {
  if (style === 'callback') yield TICK;
  return 0;
}

/**
 * Each takes the style, then the program's arguments.
 * @type {Record<string, FsOperation>}
 */
const operations = {
  *close(_style, fd) {
    yield call('close', [toFd(fd)]);
  },

  *read(style, fd, ...given) {
    const isBufferGiven = ArrayBuffer.isView(given[0]) || (given.length > 1 && typeof given[0] !== 'object');
    const buffer = isBufferGiven ? given.shift() : (given[0]?.buffer ?? Buffer.alloc(DEFAULT_READ_SIZE));
    validateBuffer(buffer);
    const bytes = bytesOf(buffer);
    const [descriptor, range] = [toFd(fd), toRange(bytes, given)];
    const bytesRead = range[1] === 0 ? yield* moveNothing(style) : yield call('read', [descriptor, bytes, ...range]);
    return { __proto__: null, bytesRead, buffer };
  },

  *write(style, fd, buffer, ...given) {
    const bytes = toBytes(buffer, given[1], 'buffer');
    const range = typeof buffer === 'string' ? [0, bytes.length, toPosition(given[0])] : toRange(bytes, given);
    const isSkipped = style === 'promise' && typeof buffer !== 'string' && bytes.length === 0;
    const bytesWritten = isSkipped ? 0 : yield call('write', [toFd(fd), bytes, ...range]);
    return { __proto__: null, bytesWritten, buffer };
  },

  *readv(_style, fd, buffers, position) {
    validateArray(buffers, 'buffers');
    const views = buffers.map(bytesOf);
    const whole = Buffer.concat(views);
    const bytesRead = yield call('read', [toFd(fd), whole, 0, whole.length, toPosition(position)]);
    let offset = 0;
    for (const view of views) offset += whole.copy(view, 0, offset, bytesRead);
    return { __proto__: null, bytesRead, buffers };
  },

  *writev(style, fd, buffers, position) {
    validateArray(buffers, 'buffers');
    const whole = Buffer.concat(buffers.map(bytesOf));
    const write = call('write', [toFd(fd), whole, 0, whole.length, toPosition(position)]);
    const bytesWritten = buffers.length === 0 ? yield* moveNothing(style) : yield write;
    return { __proto__: null, bytesWritten, buffers };
  },

  *fstat(_style, fd, options) {
    return new (require('internal/fs/stats').Stats)(yield call('fstat', [toFd(fd)]), options);
  },

  *ftruncate(_style, fd, length = 0) {
    validateInteger(length, 'len');
    yield call('ftruncate', [toFd(fd), Math.max(length, 0)]);
  },

  *fsync(_style, fd) {
    yield call('fsync', [toFd(fd)]);
  },

  *fdatasync(_style, fd) {
    yield call('fsync', [toFd(fd)], { syscall: 'fdatasync' });
  },

  *fchmod(_style, fd, mode) {
    yield call('fchmod', [toFd(fd), toMode(mode)]);
  },

  *futimes(_style, fd, accessed, modified) {
    yield call('futimes', [toFd(fd), toMilliseconds(accessed), toMilliseconds(modified)], { syscall: 'futime' });
  },
};

module.exports = { operations };
