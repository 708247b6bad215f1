// https://nodejs.org/docs/latest-v22.x/api/util.html

const { emitWarning, process } = binding('process');
const { defineLazy } = require('internal/lazy');
const { callbackify, promisify } = require('internal/util/callbacks');
const { fail, validateAbortSignal, validateOneOf, validateString } = require('internal/validators');

/** @param {Function} constructor @param {Function} parent */
function inherits(constructor, parent) {
  if (constructor === undefined || constructor === null) fail('ERR_INVALID_ARG_TYPE', 'ctor', 'Function', constructor);
  if (parent === undefined || parent === null) fail('ERR_INVALID_ARG_TYPE', 'superCtor', 'Function', parent);
  if (parent.prototype === undefined) fail('ERR_INVALID_ARG_TYPE', 'superCtor.prototype', 'Object', undefined);
  Object.defineProperty(constructor, 'super_', { value: parent, writable: true, configurable: true });
  Object.setPrototypeOf(constructor.prototype, parent.prototype);
}

/** Deprecations that have been warned of, each by its code or else by its function. */
const warned = new Set();

/**
 * @param {Function} fn
 * @param {string} message
 * @param {string} [code]
 */
function deprecate(fn, message, code) {
  /**
   * @this {unknown}
   * @param {unknown[]} args
   * @returns {any}
   */
  function deprecated(...args) {
    if (!warned.has(code ?? deprecated) && !process.noDeprecation) emitWarning(message, 'DeprecationWarning', code);
    warned.add(code ?? deprecated);
    return new.target ? Reflect.construct(fn, args, new.target) : fn.apply(this, args);
  }
  if (fn.prototype) deprecated.prototype = fn.prototype;
  return Object.setPrototypeOf(deprecated, fn);
}

/**
 * Logs to stderr if `NODE_DEBUG` names `section`.
 * @param {string} section
 */
function debuglog(section) {
  const enabled = (process.env.NODE_DEBUG ?? '')
    .toUpperCase()
    .split(',')
    .some((name) => name === '*' || name === section.toUpperCase());
  /** @param {unknown[]} values */
  const log = (...values) => {
    if (enabled) process.stderr.write(`${section.toUpperCase()} ${process.pid}: ${util.format(...values)}\n`);
  };
  return Object.assign(log, { enabled });
}

/**
 * @param {string | string[]} format
 * @param {string} text
 * @param {{ validateStream?: boolean, stream?: any }} [options]
 */
function styleText(format, text, { validateStream = true, stream } = {}) {
  validateString(text, 'text');
  const { colors } = require('internal/inspect/colors');
  const names = [format].flat().filter((name) => name !== 'none');
  for (const name of names) if (!colors[name]) validateOneOf(name, 'format', Object.keys(colors));
  if (validateStream && !stream?.isTTY && process.env.FORCE_COLOR === undefined) return text;
  return names.reduceRight((inner, name) => `\x1b[${colors[name][0]}m${inner}\x1b[${colors[name][1]}m`, text);
}

/** @param {AbortSignal} signal */
async function aborted(signal) {
  validateAbortSignal(signal ?? null, 'signal');
  if (signal.aborted) return Promise.resolve();
  return new Promise((resolve) =>
    require('internal/events/abort-listener').onAbort(signal, /** @type {any} */ (resolve)),
  );
}

/** @param {number} errno */
const systemErrorFor = (errno) =>
  Object.entries(require('internal/system-error').SYSTEM_ERRORS).find(([, entry]) => entry[0] === errno);

/**
 * The type tests that Node 22 still has, though deprecated.
 * @type {Record<string, (value: any) => boolean>}
 */
const legacyTests = {
  isArray: Array.isArray,
  isBoolean: (value) => typeof value === 'boolean',
  isBuffer: (value) => require('buffer').Buffer.isBuffer(value),
  isDate: (value) => util.types.isDate(value),
  isError: (value) => value instanceof Error,
  isFunction: (value) => typeof value === 'function',
  isNull: (value) => value === null,
  isNullOrUndefined: (value) => value === null || value === undefined,
  isNumber: (value) => typeof value === 'number',
  isObject: (value) => typeof value === 'object' && value !== null,
  isPrimitive: (value) => Object(value) !== value,
  isRegExp: (value) => util.types.isRegExp(value),
  isString: (value) => typeof value === 'string',
  isSymbol: (value) => typeof value === 'symbol',
  isUndefined: (value) => value === undefined,
};

/** @type {Record<string, any>} */
const util = {
  ...legacyTests,
  _extend: Object.assign,
  aborted,
  callbackify,
  debug: debuglog,
  debuglog,
  deprecate,
  inherits,
  promisify,
  styleText,
  getSystemErrorName: (/** @type {number} */ errno) => systemErrorFor(errno)?.[0] ?? `Unknown system error ${errno}`,
  getSystemErrorMessage: (/** @type {number} */ errno) =>
    systemErrorFor(errno)?.[1][1] ?? `Unknown system error ${errno}`,
  toUSVString: (/** @type {unknown} */ text) => `${text}`.toWellFormed(),
};

module.exports = defineLazy(util, {
  format: () => require('internal/format').format,
  formatWithOptions: () => require('internal/format').formatWithOptions,
  inspect: () => require('internal/inspect').inspect,
  isDeepStrictEqual: () => require('internal/util/deep-equal').isDeepStrictEqual,
  parseArgs: () => require('internal/util/parse-args').parseArgs,
  parseEnv: () => require('internal/util/parse-env').parseEnv,
  stripVTControlCharacters: () => require('internal/inspect/colors').stripEscapes,
  TextDecoder: () => require('web/encoding').TextDecoder,
  TextEncoder: () => require('web/encoding').TextEncoder,
  types: () => require('util/types'),
});
