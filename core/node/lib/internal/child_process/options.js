// The arguments of `spawn` and its kin.

const { process } = binding('process');
const { signalNumber } = binding('handles');
const {
  fail,
  validateAbortSignal,
  validateFunction,
  validateObject,
  validateOneOf,
  validateString,
} = require('internal/validators');

/** How much output `exec` and the synchronous forms keep. */
const MAX_BUFFER = 1024 * 1024;

/** @param {ErrorConstructor} Base @param {string} code @param {string} message */
const coded = (Base, code, message) => require('internal/errors').errorWithCode(Base, code, message);

/** @param {any} signal A name or a number. @returns {number} */
function toSignalNumber(signal) {
  const number = typeof signal === 'string' ? signalNumber(signal.toUpperCase()) : signal;
  if (Number.isInteger(number) && number > 0 && number < 32) return number;
  throw coded(TypeError, 'ERR_UNKNOWN_SIGNAL', `Unknown signal: ${signal}`);
}

/** @param {number} number @returns {string | null} */
function toSignalName(number) {
  return Object.entries(require('os').constants.signals).find((entry) => entry[1] === number)?.[0] ?? null;
}

/** @param {any} path @param {string} name @returns {string} */
function toPath(path, name) {
  if (path?.href && path.protocol) return require('internal/file-url').fileURLToPath(path);
  if (typeof path !== 'string') fail('ERR_INVALID_ARG_TYPE', name, ['string', 'Buffer', 'URL'], path);
  return path;
}

/**
 * One entry for each descriptor: 'pipe', 'ipc', 'ignore', the name of one of the parent's own, or a stream.
 * @param {any} given
 * @returns {any[]}
 */
function readStdio(given) {
  const names = ['stdin', 'stdout', 'stderr'];
  const isWord = ['pipe', 'overlapped', 'ignore', 'inherit'].includes(given);
  if (!isWord && !Array.isArray(given)) fail('ERR_INVALID_ARG_VALUE', 'stdio', given);
  const list = isWord ? [given, given, given] : given;
  return Array.from({ length: Math.max(list.length, 3) }, (_, fd) => {
    const entry = list[fd] ?? (fd < 3 ? 'pipe' : 'ignore');
    if (entry === 'ignore' || entry === 'ipc') return entry;
    if (fd > 2) binding('host').refuse('a descriptor past stderr in options.stdio', "'ipc'");
    if (entry === 'pipe' || entry === 'overlapped') return 'pipe';
    if (entry === 'inherit') return names[fd];
    const number = typeof entry === 'number' ? entry : entry.fd;
    if (names[number]) return names[number];
    if (number > 2 || entry.path) binding('host').refuse('a file in options.stdio', 'child.stdout.pipe');
    if (typeof entry !== 'object') fail('ERR_INVALID_ARG_VALUE', 'stdio', entry);
    return entry;
  });
}

/**
 * `spawn`'s arguments as one object, in which `args` begins with the program's name.
 * @param {any} file
 * @param {any} [args]
 * @param {any} [options]
 * @returns {Record<string, any>}
 */
function readSpawnArguments(file, args, options) {
  validateString(file, 'file');
  if (file === '') fail('ERR_INVALID_ARG_VALUE', 'file', file, 'cannot be empty');
  if (typeof (args ?? []) !== 'object') fail('ERR_INVALID_ARG_TYPE', 'args', 'object', args);
  if (args && !Array.isArray(args)) return readSpawnArguments(file, [], args);
  if (options !== undefined) validateObject(options, 'options');
  const { cwd, env, shell, timeout, maxBuffer, killSignal, signal, stdio, serialization } = options ?? {};
  if (!(Number.isInteger(timeout ?? 0) && (timeout ?? 0) >= 0))
    fail('ERR_OUT_OF_RANGE', 'timeout', 'an unsigned integer', timeout);
  if (!((maxBuffer ?? 0) >= 0)) fail('ERR_OUT_OF_RANGE', 'options.maxBuffer', 'a positive number', maxBuffer);
  validateAbortSignal(signal, 'options.signal');
  validateOneOf(serialization, 'options.serialization', [undefined, 'json', 'advanced']);

  const words = [file, ...(args ?? [])].map(String);
  const line = shell ? [typeof shell === 'string' ? shell : '/bin/sh', '-c', words.join(' ')] : words;
  const variables = Object.entries(env || process.env).filter(([, value]) => value !== undefined);
  return {
    ...options,
    file: line[0],
    args: line,
    cwd: binding('modules').resolvePath(process.cwd(), toPath(cwd ?? '.', 'options.cwd')),
    env: Object.fromEntries(variables.map(([name, value]) => [name, `${value}`])),
    killSignal: toSignalNumber(killSignal ?? 'SIGTERM'),
    maxBuffer: maxBuffer ?? MAX_BUFFER,
    stdio: readStdio(stdio || 'pipe'),
  };
}

/**
 * `execFile`'s arguments, any of which may be left out.
 * @param {any[]} rest What follows the file.
 * @returns {{ args: unknown[], options: Record<string, any>, callback?: Function }}
 */
function readExecArguments(...rest) {
  const args = (Array.isArray(rest[0]) || (rest[0] ?? null) === null ? rest.shift() : null) ?? [];
  const options = (typeof rest[0] === 'function' ? null : rest.shift()) ?? {};
  validateObject(options, 'options');
  if ((rest[0] ?? null) !== null) validateFunction(rest[0], 'callback');
  return { args, options, callback: rest[0] };
}

/** Such as "spawn nope ENOENT". @param {string} code @param {string} syscall @param {string[]} [args] */
function spawnError(code, syscall, args) {
  const { SYSTEM_ERRORS } = require('internal/system-error');
  const errno = SYSTEM_ERRORS[code]?.[0];
  const error = Object.assign(new Error(`${syscall} ${code}`), { errno, code, syscall });
  return Object.assign(error, args && { path: args[0], spawnargs: args.slice(1) });
}

module.exports = { coded, readExecArguments, readSpawnArguments, spawnError, toPath, toSignalName, toSignalNumber };
