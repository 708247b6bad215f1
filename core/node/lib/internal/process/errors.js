// The errors that end a process, and how they are printed.

/** @param {unknown} value @returns {value is { stack: string }} */
const hasOwnStack = (value) => typeof value === 'object' && value !== null && Object.hasOwn(value, 'stack');

/** What an unhandled rejection is raised as. @param {unknown} reason */
function rejectionError(reason) {
  if (hasOwnStack(reason)) return reason;
  const message =
    'This error originated either by throwing inside of an async function without a catch block, or by rejecting a ' +
    `promise which was not handled with .catch(). The promise rejected with the reason "${binding('process').describe(reason)}".`;
  const error = Object.assign(new Error(message), {
    code: 'ERR_UNHANDLED_REJECTION',
    name: 'UnhandledPromiseRejection',
  });
  error.stack = `${error.name}: ${message}`;
  return error;
}

/** @param {unknown} error */
function show(error) {
  try {
    return require('internal/inspect').inspect(error, { customInspect: false, depth: 5 });
  } catch {
    return binding('process').describe(error);
  }
}

/** The text for stderr. @param {any} error @param {string} excerpt The source line with its caret, if any. */
function describeFatal(error, excerpt) {
  if (error !== Object(error)) {
    return `\n${excerpt}${String(error)}\n(Use \`node --trace-uncaught ...\` to show where the exception was thrown)\n`;
  }
  if (!hasOwnStack(error)) return `\n${excerpt}${show(error)}\n`;
  return `${excerpt}${excerpt && '\n'}${show(error)}\n`;
}

/** Checks a value for `process.exitCode`. @param {unknown} code */
function toExitCode(code) {
  const number = typeof code === 'string' && code !== '' && !Number.isNaN(Number(code)) ? Number(code) : code;
  require('internal/validators').validateInteger(number, 'code');
  return number;
}

module.exports = { describeFatal, rejectionError, toExitCode };
