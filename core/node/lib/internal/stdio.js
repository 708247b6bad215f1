// `process.stdout` and `process.stderr`. They act as pipes do on Linux: each write is complete when it returns.

const { write } = binding('console');
const { StringDecoder } = require('string_decoder');
const { Writable } = require('internal/streams/writable');

/** @param {1 | 2} fd */
function createStdio(fd) {
  const decoder = new StringDecoder();
  const stream = new Writable({
    decodeStrings: false,
    /**
     * @param {string | Uint8Array} chunk
     * @param {string} encoding
     * @param {Function} callback
     */
    write(chunk, encoding, callback) {
      const isEncoded = typeof chunk === 'string' && !/^utf-?8$/i.test(encoding);
      write(fd, decoder.write(isEncoded ? require('buffer').Buffer.from(chunk, encoding) : chunk));
      callback();
    },
    /**
     * These two streams outlive `end` and `destroy`.
     * @param {unknown} error
     * @param {Function} callback
     */
    destroy(error, callback) {
      callback(error);
      stream._undestroy();
    },
  });
  require('internal/console').writeThrough(fd, stream);
  return Object.assign(stream, { fd, _isStdio: true });
}

module.exports = { createStdio };
