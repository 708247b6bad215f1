// `process.kill`, and the handles behind `process.on('SIGTERM')`. https://nodejs.org/api/process.html#signal-events

const native = binding('handles');
const { process } = binding('process');
const { emitNamed } = require('internal/net/handle');

const UNCATCHABLE = ['SIGKILL', 'SIGSTOP'];

/**
 * The handle of each signal that has a listener.
 * @type {Map<string, number>}
 */
const handles = new Map();

/** @param {string} syscall @param {string} code */
const failure = (syscall, code) => require('internal/net/errors').socketError(syscall, code);

/** @param {string} name @param {Function} listener */
function watchSignal(name, listener) {
  const number = native.signalNumber(name);
  if (number === 0 || handles.has(name)) return;
  if (UNCATCHABLE.includes(name)) throw failure('uv_signal_start', 'EINVAL');
  const emitSignal = require('internal/runtime').bindContext(() => emitNamed(process, name, name, number));
  handles.set(name, native.watchSignal(number, emitSignal));
  native.nameHandle(handles.get(name), listener);
}

/** @param {string} name */
function unwatchSignal(name) {
  if (!handles.has(name) || process.listenerCount(name) > 0) return;
  native.close(handles.get(name), false);
  handles.delete(name);
}

/** The number of a signal given by name or number. @param {string | number} signal */
function toSignalNumber(signal) {
  if (Number.isInteger(signal)) return signal;
  const number = native.signalNumber(`${signal}`);
  if (number > 0) return number;
  throw require('internal/errors').errorWithCode(TypeError, 'ERR_UNKNOWN_SIGNAL', `Unknown signal: ${signal}`);
}

/** @param {any} pid @param {string | number} [signal] */
function kill(pid, signal) {
  if (!Number.isInteger(Number(pid ?? NaN))) {
    require('internal/validators').fail('ERR_INVALID_ARG_TYPE', 'pid', 'number', pid);
  }
  if (pid <= 0) binding('host').refuse('process.kill of a process group', 'process.kill(process.pid)');
  if (!native.kill(pid, toSignalNumber(signal === 0 ? 0 : signal || 'SIGTERM'))) throw failure('kill', 'ESRCH');
  return true;
}

module.exports = { kill, unwatchSignal, watchSignal };
