// https://nodejs.org/docs/latest-v22.x/api/readline.html#promises-api

const { ASK, LineReader } = require('internal/line-reader');
const { throwIfAborted } = require('internal/validators');

class Interface extends LineReader {
  /**
   * @param {string} query
   * @param {{ signal?: AbortSignal }} [options]
   * @returns {Promise<string>}
   */
  question(query, options) {
    const signal = options?.signal;
    return new Promise((resolve, reject) => {
      throwIfAborted(signal);
      this[ASK](query, resolve, signal, () => reject(require('internal/errors').abortedBy(signal)));
    });
  }
}

/** @param {any} input Or all options. @param {any} [output] */
const createInterface = (input, output) => new Interface(input, output);

module.exports = { Interface, createInterface };
