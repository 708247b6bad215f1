// https://nodejs.org/docs/latest-v22.x/api/assert.html

const { AssertionError } = require('internal/assert/error');
const { outcomeAssertions } = require('internal/assert/outcomes');
const { inspect } = require('internal/inspect');
const { isDeepEqual, isDeepStrictEqual } = require('internal/util/deep-equal');
const validators = require('internal/validators');

/**
 * A message that is an error is thrown as it is.
 * @param {import('internal/assert/error').Failure} failure
 * @param {string} [fallback]
 * @returns {never}
 */
function raise(failure, fallback) {
  if (failure.message instanceof Error) throw failure.message;
  const error = new AssertionError({ ...failure, message: failure.message ?? fallback });
  throw Object.assign(error, { generatedMessage: failure.message === undefined || failure.message === null });
}

/** @param {unknown} value @param {unknown} [message] */
function ok(value, message) {
  if (value) return;
  const quoted = `The expression evaluated to a falsy value:\n\n  ${binding('inspect').callText()}\n`;
  const fallback = arguments.length === 0 ? 'No value argument passed to `assert.ok()`' : quoted;
  raise({ actual: value, expected: true, operator: '==', message }, fallback);
}

/** @param {unknown} a @param {unknown} b */
// eslint-disable-next-line eqeqeq -- loose equality is the definition of the legacy mode
const isLooselyEqual = (a, b) => a == b || Object.is(a, b);

/**
 * @param {string} operator
 * @param {(a: unknown, b: unknown) => boolean} test
 * @param {boolean} wanted
 */
const comparison = (operator, test, wanted) =>
  /**
   * @param {unknown} actual
   * @param {unknown} expected
   * @param {unknown} [message]
   */
  function compare(actual, expected, message) {
    if (arguments.length < 2) validators.fail('ERR_MISSING_ARGS', 'actual', 'expected');
    if (test(actual, expected) !== wanted) raise({ actual, expected, operator, message });
  };

/**
 * @param {string} operator
 * @param {boolean} wanted
 * @returns {(text: unknown, pattern: RegExp, message?: unknown) => void}
 */
const matching = (operator, wanted) => (text, pattern, message) => {
  if (!(pattern instanceof RegExp)) validators.fail('ERR_INVALID_ARG_TYPE', 'regexp', 'RegExp', pattern);
  if (typeof text === 'string' && pattern.test(text) === wanted) return;
  const fallback =
    typeof text === 'string'
      ? `The input ${wanted ? 'did not' : 'was expected to not'} match the regular expression ${inspect(pattern)}. Input:\n\n${inspect(text)}\n`
      : `The "string" argument must be of type string. Received type ${typeof text} (${inspect(text)})`;
  raise({ actual: text, expected: pattern, operator, message }, fallback);
};

const members = {
  AssertionError,
  ok,
  equal: comparison('==', isLooselyEqual, true),
  notEqual: comparison('!=', isLooselyEqual, false),
  strictEqual: comparison('strictEqual', Object.is, true),
  notStrictEqual: comparison('notStrictEqual', Object.is, false),
  deepEqual: comparison('deepEqual', isDeepEqual, true),
  notDeepEqual: comparison('notDeepEqual', isDeepEqual, false),
  deepStrictEqual: comparison('deepStrictEqual', isDeepStrictEqual, true),
  notDeepStrictEqual: comparison('notDeepStrictEqual', isDeepStrictEqual, false),
  match: matching('match', true),
  doesNotMatch: matching('doesNotMatch', false),
  ...outcomeAssertions,

  /** @param {unknown} [message] */
  fail: (message) => raise({ operator: 'fail', message }, 'Failed'),

  /** @param {any} value */
  ifError(value) {
    if (value === undefined || value === null) return;
    const text = typeof value.message === 'string' ? value.message || value.constructor.name : inspect(value);
    raise({ actual: value, expected: null, operator: 'ifError', message: `ifError got unwanted exception: ${text}` });
  },
};

const strict = Object.assign(ok.bind(undefined), members, {
  equal: members.strictEqual,
  notEqual: members.notStrictEqual,
  deepEqual: members.deepStrictEqual,
  notDeepEqual: members.notDeepStrictEqual,
});

module.exports = Object.assign(ok, members, { strict: Object.assign(strict, { strict }) });
