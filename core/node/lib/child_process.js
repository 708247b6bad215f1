// https://nodejs.org/docs/latest-v22.x/api/child_process.html. No real process is ever started.

const { nextTick, process } = binding('process');
const { clearTimeout, setTimeout } = binding('timers');
const { exec, execFile } = require('internal/child_process/buffered');
const { ChildProcess } = require('internal/child_process/child');
const { coded, readSpawnArguments, toPath } = require('internal/child_process/options');
const { execFileSync, execSync, spawnSync } = require('internal/child_process/synchronous');
const { validateArray, validateObject } = require('internal/validators');

/** @param {unknown} file @param {unknown} [args] @param {unknown} [given] @returns {any} */
function spawn(file, args, given) {
  const options = readSpawnArguments(file, args, given);
  const { killSignal, signal, timeout } = options;
  const child = new ChildProcess();
  child.spawn(options);

  if (timeout > 0) {
    const killChild = () => child.kill(killSignal);
    const timer = setTimeout(killChild, timeout);
    child.once('exit', () => clearTimeout(timer));
  }
  const abortChild = () => child.kill(killSignal) && child.emit('error', require('internal/errors').abortedBy(signal));
  if (signal?.aborted) nextTick(abortChild);
  else if (signal) child.once('exit', require('internal/events/abort-listener').onAbort(signal, abortChild));
  return child;
}

/** @param {unknown} modulePath @param {any} [args] @param {any} [options] @returns {any} */
function fork(modulePath, args, options) {
  const path = toPath(modulePath, 'modulePath');
  if (typeof args === 'object' && args !== null && !Array.isArray(args)) return fork(path, [], args);
  validateArray(args ?? [], 'args');
  validateObject(options ?? {}, 'options');
  const { execPath, execArgv, silent, stdio = silent ? 'pipe' : 'inherit' } = options ?? {};
  if (Array.isArray(stdio) && !stdio.includes('ipc')) {
    const message = "Forked processes must have an IPC channel, missing value 'ipc' in options.stdio";
    throw coded(Error, 'ERR_CHILD_PROCESS_IPC_REQUIRED', message);
  }
  return spawn(execPath || process.execPath, [...(execArgv || process.execArgv), path, ...(args ?? [])], {
    ...options,
    shell: false,
    stdio: Array.isArray(stdio) ? stdio : [stdio, stdio, stdio, 'ipc'],
  });
}

module.exports = { ChildProcess, exec, execFile, execFileSync, execSync, fork, spawn, spawnSync };
