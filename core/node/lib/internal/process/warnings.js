// https://nodejs.org/docs/latest-v22.x/api/process.html#processemitwarningwarning-options

const { describe, isEmitter, nextTick, process } = binding('process');

/** @typedef {Error & { code?: string, detail?: string }} Warning */

let hasShownHint = false;
let hasWarnedOfDeprecation = false;

/** @param {Warning} warning */
function print(warning) {
  if (!(warning instanceof Error)) return;
  const lines = [`(node:${process.pid}) ${warning.code ? `[${warning.code}] ` : ''}${warning}`];
  if (typeof warning.detail === 'string') lines.push(warning.detail);
  if (!hasShownHint) {
    const flag = warning.name === 'DeprecationWarning' ? '--trace-deprecation' : '--trace-warnings';
    lines.push(`(Use \`node ${flag} ...\` to show where the warning was created)`);
  }
  hasShownHint = true;
  binding('console').write(2, `${lines.join('\n')}\n`);
}

/** @param {Warning} warning */
function deliverWarning(warning) {
  if (isEmitter()) process.emit('warning', warning);
  else print(warning);
}

/** @param {string} message @param {{ type?: unknown, code?: unknown, detail?: unknown }} options @returns {Warning} */
function createWarning(message, { type = 'Warning', code, detail }) {
  if (typeof type !== 'string') require('internal/validators').validateString(type, 'type');
  if (code !== undefined) require('internal/validators').validateString(code, 'code');
  /** @type {Warning} */
  const warning = new Error(message);
  warning.name = String(type);
  if (typeof code === 'string') warning.code = code;
  if (typeof detail === 'string') warning.detail = detail;
  Error.captureStackTrace(warning, emitWarning);
  return warning;
}

/**
 * @param {string | Warning} warning
 * @param {string | Function | { type?: string, code?: string, detail?: string }} [type]
 * @param {string | Function} [code]
 */
function emitWarning(warning, type, code) {
  if (typeof warning === 'string') {
    /** @param {unknown} value */
    const unlessFunction = (value) => (typeof value === 'function' ? undefined : value);
    const isOptions = typeof type === 'object' && type !== null;
    warning = createWarning(warning, isOptions ? type : { type: unlessFunction(type), code: unlessFunction(code) });
  } else if (!(warning instanceof Error)) {
    require('internal/validators').fail('ERR_INVALID_ARG_TYPE', 'warning', ['Error', 'string'], warning);
  }

  const isDeprecation = warning.name === 'DeprecationWarning';
  if (isDeprecation && process.noDeprecation) return;
  if (isDeprecation && process.throwDeprecation) {
    nextTick(() => {
      throw warning;
    });
  } else {
    nextTick(deliverWarning, warning);
  }
}

/** @param {number} id */
function warnOfLateHandler(id) {
  emitWarning(`Promise rejection was handled asynchronously (rejection id: ${id})`, 'PromiseRejectionHandledWarning');
}

/** What a release in which an unhandled rejection is not fatal says of it. @param {unknown} reason @param {number} id */
function warnOfRejection(reason, id) {
  const type = 'UnhandledPromiseRejectionWarning';
  emitWarning(reason instanceof Error ? String(reason.stack) : describe(reason), type);
  emitWarning(
    'Unhandled promise rejection. This error originated either by throwing inside of an async function without a ' +
      `catch block, or by rejecting a promise which was not handled with .catch(). (rejection id: ${id})`,
    type,
  );
  if (hasWarnedOfDeprecation) return;
  hasWarnedOfDeprecation = true;
  emitWarning(
    'Unhandled promise rejections are deprecated. In the future, promise rejections that are not handled will ' +
      'terminate the Node.js process with a non-zero exit code.',
    'DeprecationWarning',
    'DEP0018',
  );
}

module.exports = { emitWarning, print, warnOfLateHandler, warnOfRejection };
