// The assertions about what a function throws or a promise rejects with.

const { AssertionError, messageOf } = require('internal/assert/error');
const { inspect } = require('internal/inspect');
const { isDeepStrictEqual } = require('internal/util/deep-equal');
const { fail, validateFunction } = require('internal/validators');

/** @typedef {{ error: any } | undefined} Outcome */

/** @param {Function} fn @returns {Outcome} */
function outcomeOfCall(fn) {
  validateFunction(fn, 'fn');
  try {
    fn();
    return undefined;
  } catch (error) {
    return { error };
  }
}

/**
 * @param {any} source A promise, or a function that returns one.
 * @returns {Promise<Outcome>}
 */
async function outcomeOfPromise(source) {
  const promise = typeof source === 'function' ? source() : source;
  if (typeof promise?.then !== 'function') {
    if (promise === source) fail('ERR_INVALID_ARG_TYPE', 'promiseFn', ['Function', 'Promise'], source);
    fail('ERR_INVALID_RETURN_VALUE', 'instance of Promise', 'promiseFn', promise);
  }
  try {
    await promise;
    return undefined;
  } catch (error) {
    return { error };
  }
}

/** It holds the properties that are compared, and names them in the message. */
class Comparison {}

/** @param {any} error @param {any} expected */
function propertyMismatch(error, expected) {
  if (Object(error) !== error) return messageOf({ actual: error, expected, operator: 'deepStrictEqual' });
  const keys = [...Object.keys(expected), ...(expected instanceof Error ? ['name', 'message'] : [])];
  /** @param {string} key */
  const matchesPattern = (key) =>
    typeof error[key] === 'string' && expected[key] instanceof RegExp && expected[key].test(error[key]);
  if (keys.every((key) => matchesPattern(key) || (key in error && isDeepStrictEqual(error[key], expected[key]))))
    return undefined;
  const [left, right] = [new Comparison(), new Comparison()];
  for (const key of keys) {
    if (key in error) left[key] = error[key];
    right[key] = matchesPattern(key) ? error[key] : expected[key];
  }
  return messageOf({ actual: left, expected: right, operator: 'deepStrictEqual' });
}

/**
 * Why `error` is not what was expected, if it is not.
 * @param {any} error
 * @param {any} expected
 * @returns {string | undefined}
 */
function mismatch(error, expected) {
  if (expected instanceof RegExp) {
    if (expected.test(String(error))) return undefined;
    return `The input did not match the regular expression ${inspect(expected)}. Input:\n\n${inspect(String(error))}\n`;
  }
  if (typeof expected !== 'function') return propertyMismatch(error, expected);
  if (expected.prototype !== undefined && error instanceof expected) return undefined;
  const isError = error instanceof Error;
  if (expected.prototype instanceof Error) {
    const received = isError ? error.constructor.name : inspect(error, { depth: -1 });
    const detail = isError && error.message ? `\n\nError message:\n\n${error.message}` : '';
    return `The error is expected to be an instance of "${expected.name}". Received "${received}"${detail}`;
  }
  const verdict = expected.call({}, error);
  if (verdict === true) return undefined;
  const name = expected.name ? `"${expected.name}" ` : '';
  return `The ${name}validation function is expected to return "true". Received ${inspect(verdict)}${isError ? `\n\nCaught error:\n\n${error}` : ''}`;
}

/** @param {string} operator */
const nounFor = (operator) => (/reject/i.test(operator) ? 'rejection' : 'exception');

/**
 * A lone string is the message.
 * @param {any[]} given
 */
const expectationOf = (given) => (typeof given[0] === 'string' ? [undefined, given[0]] : given);

/**
 * @param {string} operator
 * @param {Outcome} outcome
 * @param {any[]} given
 */
function expectFailure(operator, outcome, given) {
  const [expected, message] = expectationOf(given);
  if (!outcome) {
    const text = `Missing expected ${nounFor(operator)}${expected?.name ? ` (${expected.name})` : ''}${message ? `: ${message}` : '.'}`;
    throw new AssertionError({ actual: undefined, expected, operator, message: text });
  }
  const reason = expected ? mismatch(outcome.error, expected) : undefined;
  if (reason === undefined) return;
  const failure = new AssertionError({ actual: outcome.error, expected, operator, message: message ?? reason });
  throw Object.assign(failure, { generatedMessage: !message });
}

/**
 * An error of another kind than the one named passes through.
 * @param {string} operator
 * @param {Outcome} outcome
 * @param {any[]} given
 */
function expectSuccess(operator, outcome, given) {
  if (!outcome) return;
  const [expected, message] = expectationOf(given);
  if (expected && mismatch(outcome.error, expected) !== undefined) throw outcome.error;
  const text = `Got unwanted ${nounFor(operator)}${message ? `: ${message}` : '.'}\nActual message: "${outcome.error?.message}"`;
  throw new AssertionError({ actual: outcome.error, expected, operator, message: text });
}

/** @type {Record<string, (subject: any, ...given: any[]) => unknown>} */
const outcomeAssertions = {
  throws: (fn, ...given) => expectFailure('throws', outcomeOfCall(fn), given),
  doesNotThrow: (fn, ...given) => expectSuccess('doesNotThrow', outcomeOfCall(fn), given),
  rejects: async (source, ...given) => expectFailure('rejects', await outcomeOfPromise(source), given),
  doesNotReject: async (source, ...given) => expectSuccess('doesNotReject', await outcomeOfPromise(source), given),
};

module.exports = { outcomeAssertions };
