// The many ways to call `connect` and `listen`.

const { fail, validateNumber } = require('internal/validators');

const LARGEST_PORT = 65535;
const LONGEST_DELAY = 2 ** 31 - 1;

/** A string that is no number is a path. @param {unknown} value */
const isPath = (value) => typeof value === 'string' && !(Number(value) >= 0);

/**
 * @param {any[]} args Options, a path, or a port and a host; then a callback.
 * @returns {{ options: any, callback?: Function }}
 */
function readArguments(args) {
  const [first, second] = args;
  const callback = typeof args.at(-1) === 'function' ? args.at(-1) : undefined;
  if (typeof first === 'object' && first !== null) return { options: first, callback };
  if (isPath(first)) return { options: { path: first }, callback };
  const port = first === callback ? undefined : first;
  return { options: { port, host: typeof second === 'string' ? second : undefined }, callback };
}

/** @param {any} port @param {string} name */
function toPort(port, name) {
  if (typeof port !== 'number' && typeof port !== 'string') {
    fail('ERR_INVALID_ARG_TYPE', 'options.port', ['number', 'string'], port);
  }
  const number = `${port}`.trim() === '' ? NaN : Number(port);
  if (Number.isInteger(number) && number >= 0 && number <= LARGEST_PORT) return number;
  const received = `type ${typeof port} (${require('internal/inspect').inspect(port)})`;
  throw require('internal/net/errors').netError('ERR_SOCKET_BAD_PORT', name, received);
}

/** @param {any} milliseconds @param {string} name */
function toDelay(milliseconds, name) {
  validateNumber(milliseconds, name);
  if (!(milliseconds >= 0 && milliseconds < Infinity)) {
    fail('ERR_OUT_OF_RANGE', name, 'a non-negative finite number', milliseconds);
  }
  return Math.min(milliseconds, LONGEST_DELAY);
}

/** Whether an IP address is this machine's. @param {string} address */
const isLocal = (address) => /^(127\.|::ffff:127\.|0\.0\.0\.0$|::1?$)/.test(address);

/**
 * Stops the run if an option that is not simulated is set.
 * @param {any} options
 * @param {string[]} names
 */
function refuseOptions(options, names) {
  for (const name of names) if (options?.[name]) binding('host').refuse(`the ${name} option`);
}

module.exports = { isLocal, readArguments, refuseOptions, toDelay, toPort };
