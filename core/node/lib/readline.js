// https://nodejs.org/docs/latest-v22.x/api/readline.html

const { defineLazy } = require('internal/lazy');
const { ASK, LineReader } = require('internal/line-reader');

class Interface extends LineReader {
  /** @param {string} query @param {any[]} rest Options, if any, then the callback. */
  question(query, ...rest) {
    const callback = rest.at(-1);
    const signal = rest[0]?.signal;
    if (typeof callback === 'function' && !signal?.aborted) this[ASK](query, callback, signal);
  }
}

/** @this {any} @param {unknown[]} args */
Interface.prototype.question[Symbol.for('nodejs.util.promisify.custom')] = function question(...args) {
  return require('readline/promises').Interface.prototype.question.apply(this, args);
};

/**
 * Writes control sequences, each given without its introducer.
 * @param {any} stream
 * @param {string[]} sequences
 * @param {Function} [callback]
 */
function control(stream, sequences, callback) {
  if (stream && sequences.length > 0)
    return stream.write(sequences.map((sequence) => `\x1b[${sequence}`).join(''), callback);
  if (callback) binding('process').nextTick(callback, null);
  return true;
}

/**
 * @param {number} distance
 * @param {string} back
 * @param {string} forward
 */
const move = (distance, back, forward) => (distance ? [`${Math.abs(distance)}${distance < 0 ? back : forward}`] : []);

const readline = {
  Interface,
  /** @param {any} input Or all options. @param {any} [output] */
  createInterface: (input, output) => new Interface(input, output),
  /**
   * @param {any} stream
   * @param {number} direction
   * @param {Function} [callback]
   */
  clearLine: (stream, direction, callback) =>
    control(stream, [['1K', '2K', '0K'][Math.sign(direction || 0) + 1]], callback),
  /** @param {any} stream @param {Function} [callback] */
  clearScreenDown: (stream, callback) => control(stream, ['0J'], callback),
  /**
   * @param {any} stream
   * @param {number} x
   * @param {any} [y]
   * @param {Function} [callback]
   */
  cursorTo: (stream, x, y, callback) =>
    control(
      stream,
      [typeof y === 'number' ? `${y + 1};${x + 1}H` : `${x + 1}G`],
      typeof y === 'function' ? y : callback,
    ),
  /**
   * @param {any} stream
   * @param {number} dx
   * @param {number} dy
   * @param {Function} [callback]
   */
  moveCursor: (stream, dx, dy, callback) => control(stream, [...move(dx, 'D', 'C'), ...move(dy, 'A', 'B')], callback),
};

module.exports = defineLazy(readline, { promises: () => require('readline/promises') });
