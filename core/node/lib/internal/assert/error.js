// `AssertionError` and the messages that it words itself.

const { diffLines } = require('internal/assert/diff');
const { inspect } = require('internal/inspect');

const LEGEND = '+ actual - expected';
const LONGEST_INLINE_PAIR = 12;

/**
 * One entry to a line, with errors shown by their message alone.
 * @param {any} value
 */
function show(value) {
  const shown =
    value instanceof Error ? Object.create(Object.getPrototypeOf(value), { message: { value: value.message } }) : value;
  if (shown !== value) Object.assign(shown, value);
  return inspect(shown, {
    compact: false,
    customInspect: false,
    depth: 1000,
    maxArrayLength: Infinity,
    sorted: true,
    getters: true,
  });
}

/** @param {unknown} value */
const isObject = (value) => typeof value === 'object' && value !== null;

/**
 * Two values that each fit on a line.
 * @param {unknown} actual
 * @param {unknown} expected
 */
function oneLineDifference(actual, expected) {
  const [left, right] = [show(actual), show(expected)];
  const quotes = 2 * [actual, expected].filter((value) => typeof value === 'string').length;
  if (left.length + right.length - quotes <= LONGEST_INLINE_PAIR && (actual !== 0 || expected !== 0))
    return `\n${left} !== ${right}`;
  const column = left.split('').findIndex((character, index) => character !== right[index]);
  const caret = column >= 3 && left.length + right.length <= 80 ? `\n${' '.repeat(column + 2)}^` : '';
  return `${LEGEND}\n\n+ ${left}\n- ${right}${caret}`;
}

/**
 * @param {unknown} actual
 * @param {unknown} expected
 * @param {string} heading
 * @param {string} [custom]
 */
function differenceMessage(actual, expected, heading, custom) {
  const [left, right] = [show(actual), show(expected)];
  if (!`${left}${right}`.includes('\n') && !(isObject(actual) && isObject(expected))) {
    return `${custom || heading}\n${oneLineDifference(actual, expected)}\n`;
  }
  if (left === right) return `${custom || 'Values have same structure but are not reference-equal:'}\n\n${left}\n`;
  const { text, hasSkipped } = diffLines(left.split('\n'), right.split('\n'));
  return `${custom || heading}\n${LEGEND}${hasSkipped ? '\n... Skipped lines' : ''}\n\n${text}\n`;
}

/** @param {string} heading @param {unknown} value */
function samenessMessage(heading, value) {
  const text = show(value);
  if (text.includes('\n')) return `${heading}\n\n${text}\n`;
  return heading + (text.length > 5 ? '\n\n' : ' ') + text;
}

/** @type {Record<string, (actual: unknown, expected: unknown, custom?: string) => string>} */
const MESSAGES = {
  strictEqual(actual, expected, custom) {
    const areReferences = Object(actual) === actual && typeof actual === typeof expected && expected !== null;
    const heading = areReferences
      ? 'Expected "actual" to be reference-equal to "expected":'
      : 'Expected values to be strictly equal:';
    return differenceMessage(actual, expected, heading, custom);
  },
  deepStrictEqual: (actual, expected, custom) =>
    differenceMessage(actual, expected, 'Expected values to be strictly deep-equal:', custom),
  notStrictEqual: (actual) =>
    samenessMessage(
      Object(actual) === actual
        ? 'Expected "actual" not to be reference-equal to "expected":'
        : 'Expected "actual" to be strictly unequal to:',
      actual,
    ),
  notDeepStrictEqual: (actual) => samenessMessage('Expected "actual" not to be strictly deep-equal to:', actual),
  deepEqual: (actual, expected) =>
    `Expected values to be loosely deep-equal:\n\n${show(actual)}\n\nshould loosely deep-equal\n\n${show(expected)}`,
  notDeepEqual: (actual, expected) =>
    show(actual) === show(expected)
      ? `Expected "actual" not to be loosely deep-equal to:\n\n${show(actual)}`
      : `Expected values not to be loosely deep-equal:\n\n${show(actual)}\n\nshould not loosely deep-equal\n\n${show(expected)}`,
};

/** @typedef {{ message?: any, actual?: unknown, expected?: unknown, operator?: string }} Failure */

/** @param {Failure} failure */
function messageOf({ message, actual, expected, operator }) {
  const isGiven = message !== undefined && message !== null;
  if (isGiven && operator !== 'strictEqual' && operator !== 'deepStrictEqual') return String(message);
  return MESSAGES[operator]?.(actual, expected, message) ?? `${show(actual)} ${operator} ${show(expected)}`;
}

class AssertionError extends Error {
  /** @param {Failure} failure */
  constructor(failure) {
    require('internal/validators').validateObject(failure, 'options');
    super(messageOf(failure));
    const { message, actual, expected, operator } = failure;
    Object.defineProperty(this, 'name', { value: 'AssertionError', writable: true, configurable: true });
    this.stack = this.stack?.replace(/^\w*Error/, 'AssertionError [ERR_ASSERTION]');
    Object.assign(this, {
      generatedMessage: !message,
      code: 'ERR_ASSERTION',
      actual,
      expected,
      operator,
      diff: 'simple',
    });
  }

  toString() {
    return `${this.name} [ERR_ASSERTION]: ${this.message}`;
  }

  /**
   * The message has shown the values.
   * @param {number} _depth
   * @param {object} options
   */
  [inspect.custom](_depth, options) {
    return inspect(this, { ...options, customInspect: false, depth: 0 });
  }
}

module.exports = { AssertionError, messageOf };
