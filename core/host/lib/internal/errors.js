// Node's coded errors: one table from each code to its class and message.

/** @typedef {Error & { code: string, [detail: string]: any }} CodedError */

/**
 * @param {unknown} value
 * @param {object} [options]
 * @returns {string}
 */
const show = (value, options) => require('internal/inspect').inspect(value, options);

/**
 * Joins words as "a, b, or c".
 * @param {string[]} words
 * @param {string} conjunction
 */
function listWords(words, conjunction) {
  if (words.length < 3) return words.join(` ${conjunction} `);
  return `${words.slice(0, -1).join(', ')}, ${conjunction} ${words.at(-1)}`;
}

/**
 * What follows "Received" when an argument has the wrong type.
 * @param {any} value
 */
function describeReceived(value) {
  if (value === null || value === undefined) return String(value);
  switch (typeof value) {
    case 'function':
      return `function ${value.name}`;
    case 'object':
      return value.constructor && 'name' in value.constructor
        ? `an instance of ${value.constructor.name}`
        : show(value, { depth: -1 });
    case 'string': {
      const text = value.length > 28 ? `${value.slice(0, 25)}...` : value;
      return `type string (${text.includes("'") ? JSON.stringify(text) : `'${text}'`})`;
    }
    default:
      return `type ${typeof value} (${show(value)})`;
  }
}

const TYPE_NAMES = ['string', 'function', 'number', 'object', 'boolean', 'bigint', 'symbol'];

/** @param {string[]} expected Type names, class names and free phrases. */
function describeExpected(expected) {
  let types = expected.map((name) => name.toLowerCase()).filter((name) => TYPE_NAMES.includes(name));
  const others = expected.filter((name) => !TYPE_NAMES.includes(name.toLowerCase()));
  const classes = others.filter((name) => /^[A-Z][a-zA-Z0-9]*$/.test(name));
  const phrases = others.filter((name) => !classes.includes(name));
  if (classes.length > 0 && types.includes('object')) {
    types = types.filter((name) => name !== 'object');
    classes.push('Object');
  }
  const parts = [];
  if (types.length > 0) parts.push(`${types.length > 1 ? 'one ' : ''}of type ${listWords(types, 'or')}`);
  if (classes.length > 0) parts.push(`an instance of ${listWords(classes, 'or')}`);
  if (phrases.length > 1) parts.push(`one of ${listWords(phrases, 'or')}`);
  if (phrases.length === 1) parts.push(`${phrases[0].toLowerCase() === phrases[0] ? '' : 'an '}${phrases[0]}`);
  return parts.join(' or ');
}

/** @param {string} name */
const roleOf = (name) => (name.includes('.') ? 'property' : 'argument');

/**
 * @param {string} name
 * @param {string | string[]} expected
 * @param {unknown} actual
 */
function wrongType(name, expected, actual) {
  const subject = name.endsWith(' argument') ? name : `"${name}" ${roleOf(name)}`;
  return `The ${subject} must be ${describeExpected([expected].flat())}. Received ${describeReceived(actual)}`;
}

/** @param {string} name @param {unknown} value */
function wrongValue(name, value, reason = 'is invalid') {
  const text = show(value);
  return `The ${roleOf(name)} '${name}' ${reason}. Received ${text.length > 128 ? `${text.slice(0, 128)}...` : text}`;
}

/**
 * @param {string} name
 * @param {string} range
 * @param {any} value
 */
function outOfRange(name, range, value) {
  const isWhole = typeof value === 'bigint' || Number.isInteger(value);
  const numericSeparator = isWhole && Math.abs(Number(value)) > 2 ** 32;
  return `The value of "${name}" is out of range. It must be ${range}. Received ${show(value, { numericSeparator })}`;
}

/** @param {(string | string[])[]} names An inner list holds alternatives. */
function missingArguments(...names) {
  const quoted = names.map((name) => `"${[name].flat().join('" or "')}"`);
  return `The ${listWords(quoted, 'and')} argument${names.length > 1 ? 's' : ''} must be specified`;
}

/**
 * A message is a function of the arguments, or text whose each `%s` takes the next one.
 * @type {Record<string, [ErrorConstructor, string | ((...args: any[]) => string)]>}
 */
const CODES = {
  ERR_BUFFER_OUT_OF_BOUNDS: [
    RangeError,
    (name) => (name ? `"${name}" is outside of buffer bounds` : 'Attempt to access memory outside buffer bounds'),
  ],
  ERR_CONSOLE_WRITABLE_STREAM: [TypeError, 'Console expects a writable stream instance for %s'],
  ERR_DIR_CLOSED: [Error, 'Directory handle was closed'],
  ERR_ENCODING_INVALID_ENCODED_DATA: [TypeError, 'The encoded data was not valid for encoding %s'],
  ERR_ENCODING_NOT_SUPPORTED: [RangeError, 'The "%s" encoding is not supported'],
  ERR_EVENT_RECURSION: [Error, 'The event "%s" is already being dispatched'],
  ERR_FALSY_VALUE_REJECTION: [Error, 'Promise was rejected with falsy value'],
  ERR_ILLEGAL_CONSTRUCTOR: [TypeError, 'Illegal constructor'],
  ERR_INVALID_ARG_TYPE: [TypeError, wrongType],
  ERR_INVALID_ARG_VALUE: [TypeError, wrongValue],
  ERR_INVALID_BUFFER_SIZE: [RangeError, 'Buffer size must be a multiple of %s'],
  ERR_INVALID_FILE_URL_HOST: [TypeError, 'File URL host must be "localhost" or empty on linux'],
  ERR_INVALID_FILE_URL_PATH: [TypeError, 'File URL path %s'],
  ERR_INVALID_RETURN_VALUE: [
    TypeError,
    (expected, name, value) =>
      `Expected ${expected} to be returned from the "${name}" function but got ${describeReceived(value)}.`,
  ],
  ERR_INVALID_THIS: [TypeError, 'Value of "this" must be of type %s'],
  ERR_INVALID_TUPLE: [TypeError, '%s must be an iterable %s tuple'],
  ERR_INVALID_URL_SCHEME: [TypeError, 'The URL must be of scheme %s'],
  ERR_METHOD_NOT_IMPLEMENTED: [Error, 'The %s method is not implemented'],
  ERR_MISSING_ARGS: [TypeError, missingArguments],
  ERR_MULTIPLE_CALLBACK: [Error, 'Callback called multiple times'],
  ERR_OUT_OF_RANGE: [RangeError, outOfRange],
  ERR_STREAM_ALREADY_FINISHED: [Error, 'Cannot call %s after a stream was finished'],
  ERR_STREAM_CANNOT_PIPE: [Error, 'Cannot pipe, not readable'],
  ERR_STREAM_DESTROYED: [Error, 'Cannot call %s after a stream was destroyed'],
  ERR_STREAM_NULL_VALUES: [TypeError, 'May not write null values to stream'],
  ERR_STREAM_PREMATURE_CLOSE: [Error, 'Premature close'],
  ERR_STREAM_PUSH_AFTER_EOF: [Error, 'stream.push() after EOF'],
  ERR_STREAM_UNABLE_TO_PIPE: [Error, 'Cannot pipe to a closed or destroyed stream'],
  ERR_STREAM_UNSHIFT_AFTER_END_EVENT: [Error, 'stream.unshift() after end event'],
  ERR_STREAM_WRITE_AFTER_END: [Error, 'write after end'],
  ERR_UNHANDLED_ERROR: [Error, 'Unhandled error. (%s)'],
  ERR_UNKNOWN_ENCODING: [TypeError, 'Unknown encoding: %s'],
  ERR_USE_AFTER_CLOSE: [Error, '%s was closed'],
};

/** @this {CodedError} */
function toString() {
  return `${this.name} [${this.code}]: ${this.message}`;
}

/**
 * An error whose code shows in its stack and its text, for a code that only one library uses.
 * @param {ErrorConstructor} Base
 * @param {string} code
 * @param {string} message
 * @returns {CodedError}
 */
function errorWithCode(Base, code, message) {
  const error = new Base(message);
  if (typeof error.stack === 'string') error.stack = error.stack.replace(Base.name, `${Base.name} [${code}]`);
  Object.defineProperty(error, 'toString', { value: toString, writable: true, configurable: true });
  return Object.assign(error, { code });
}

/**
 * The error that Node raises for `code`.
 * @param {string} code
 * @param {any[]} args
 */
function codedError(code, ...args) {
  const [Base, message] = CODES[code];
  const text = typeof message === 'function' ? message(...args) : message.replace(/%s/g, () => String(args.shift()));
  return errorWithCode(Base, code, text);
}

/**
 * An error as Node's C++ raises it: the code is only a property.
 * @param {ErrorConstructor} Base
 * @param {string} code
 * @param {string} message
 * @returns {CodedError}
 */
const nativeError = (Base, code, message) => Object.assign(new Base(message), { code });

/** What Node's own APIs fail with once their signal is aborted. */
class AbortError extends Error {
  /** @param {string} [message] @param {ErrorOptions} [options] */
  constructor(message = 'The operation was aborted', options = undefined) {
    super(message, options);
    this.code = 'ABORT_ERR';
    this.name = 'AbortError';
    this.stack = this.stack?.replace(/^Error/, 'AbortError');
  }
}

/**
 * The AbortError caused by `signal`.
 * @param {{ reason?: unknown }} signal
 */
const abortedBy = (signal) => new AbortError(undefined, { cause: signal.reason });

/**
 * One error for a failure and a later one met while cleaning up; either may be missing.
 * @param {any} later
 * @param {any} first
 */
function combineErrors(later, first) {
  if (!later || !first || later === first) return later || first;
  if (Array.isArray(first.errors)) {
    first.errors.push(later);
    return first;
  }
  return Object.assign(new AggregateError([first, later], first.message), { code: first.code });
}

module.exports = { AbortError, abortedBy, codedError, combineErrors, errorWithCode, nativeError };
