// How web streams report what became of an operation.

const { then } = require('internal/promises');
const { validateFunction } = require('internal/validators');

const ignore = () => {};

/** A promise that is settled from outside. */
class Outcome {
  isPending = true;
  #parts = Promise.withResolvers();
  promise = this.#parts.promise;

  /** @param {unknown} [value] */
  resolve(value) {
    this.isPending = false;
    this.#parts.resolve(value);
    return this;
  }

  /** @param {unknown} reason */
  reject(reason) {
    this.isPending = false;
    this.#parts.reject(reason);
    return this;
  }

  /** This one, or a new one if it has settled, rejected in a way that nobody has to handle. @param {unknown} reason */
  failedWith(reason) {
    const outcome = this.isPending ? this : new Outcome();
    markHandled(outcome.promise);
    return outcome.reject(reason);
  }
}

/** @param {Promise<unknown>} promise */
const markHandled = (promise) => void then(promise, ignore, ignore);

/**
 * A method of a source, sink or transformer, made to give a promise.
 * @param {any} owner @param {string} role @param {string} name
 * @returns {(...args: any[]) => Promise<unknown>}
 */
function promising(owner, role, name) {
  const method = owner[name] ?? ignore;
  validateFunction(method, `${role}.${name}`);
  return async (...args) => Reflect.apply(method, owner, args);
}

/** @param {string} text */
const stateError = (text) =>
  require('internal/errors').errorWithCode(TypeError, 'ERR_INVALID_STATE', `Invalid state: ${text}`);

/** @param {string} text */
const rejectState = (text) => Promise.reject(stateError(text));

module.exports = { Outcome, ignore, markHandled, promising, rejectState, stateError };
