// `spawnSync`, `execSync` and `execFileSync`, which stop the caller's loop until the child has ended.

const { kill } = binding('handles');
const { process } = binding('process');
const threads = binding('threads');
const { Buffer } = require('buffer');
const { Collector, createPipe, createSource, waitFor } = require('internal/child_process/blocking');
const {
  coded,
  readExecArguments,
  readSpawnArguments,
  spawnError,
  toSignalName,
} = require('internal/child_process/options');
const { findProgram, launch } = require('internal/child_process/programs');
const { fail, validateString } = require('internal/validators');

/** @param {any} input @param {string} [encoding] @returns {Uint8Array} */
function toBytes(input, encoding) {
  if (typeof input === 'string') return Buffer.from(input, encoding === 'buffer' ? undefined : encoding);
  if (ArrayBuffer.isView(input)) return new Uint8Array(input.buffer, input.byteOffset, input.byteLength);
  return fail('ERR_INVALID_ARG_TYPE', 'options.stdio[0]', ['Buffer', 'TypedArray', 'DataView', 'string'], input);
}

/** @param {unknown} command @param {unknown} [givenArgs] @param {unknown} [givenOptions] @returns {Record<string, any>} */
function spawnSync(command, givenArgs, givenOptions) {
  const options = readSpawnArguments(command, givenArgs, givenOptions);
  const { file, args, encoding, input, maxBuffer } = options;
  if (options.stdio.includes('ipc'))
    throw coded(Error, 'ERR_IPC_SYNC_FORK', 'IPC cannot be used with synchronous forks');
  const errorOf = (/** @type {string} */ code) => ({ error: spawnError(code, `spawnSync ${file}`, args) });
  const program = findProgram(args, /** @type {any} */ (options));
  if (!program)
    return { ...errorOf('ENOENT'), status: null, signal: null, output: null, pid: 0, stdout: null, stderr: null };

  /** @type {(InstanceType<typeof Collector> | null)[]} */
  const collectors = [null, null, null];
  const stdio = options.stdio.map((/** @type {any} */ entry, /** @type {number} */ fd) => {
    if (fd === 0 && (input || entry === 'pipe')) return createSource(toBytes(input || '', encoding));
    if (typeof entry !== 'string') return require('internal/child_process/handles').lendStream(entry);
    if (entry !== 'pipe') return entry;
    const [ours, theirs] = createPipe();
    collectors[fd] = new Collector(ours);
    return theirs;
  });
  const [child, pid] = launch(program, { .../** @type {any} */ (options), stdio });
  for (const socket of stdio) if (typeof socket === 'number') threads.release(socket);

  const open = collectors.filter(Boolean);
  const isOver = () => open.reduce((sum, { length }) => sum + length, 0) > maxBuffer;
  const first = waitFor([child], open, { timeout: options.timeout || Infinity, isOver });
  if (!first.isDone) {
    kill(pid, options.killSignal);
    for (const collector of open) collector.close();
  }
  threads.note('child.returns', first.waited + waitFor([child], []).waited);

  const [code, signal] = threads.status(child);
  const decode = (/** @type {Buffer} */ bytes) =>
    encoding && encoding !== 'buffer' ? bytes.toString(encoding) : bytes;
  const output = collectors.map((collector) => collector && decode(collector.bytes()));
  const failure = first.isDone ? {} : errorOf(isOver() ? 'ENOBUFS' : 'ETIMEDOUT');
  return {
    ...failure,
    status: signal ? null : code,
    signal: toSignalName(signal),
    output,
    pid,
    stdout: output[1],
    stderr: output[2],
  };
}

/** @param {string} file @param {unknown[]} rest */
function execFileSync(file, ...rest) {
  const { args, options } = readExecArguments(...rest);
  const result = spawnSync(file, args, options);
  if (!options.stdio && result.stderr?.length > 0) process.stderr.write(result.stderr);
  if (result.error) throw Object.assign(result.error, result);
  if (result.status === 0) return result.stdout;
  const details = result.stderr?.length > 0 ? `\n${result.stderr}` : '';
  throw Object.assign(new Error(`Command failed: ${[file, ...args].join(' ')}${details}`), result);
}

/** @param {string} command @param {Record<string, any>} [options] */
function execSync(command, options) {
  validateString(command, 'command');
  return execFileSync(command, { ...options, shell: typeof options?.shell === 'string' ? options.shell : true });
}

module.exports = { execFileSync, execSync, spawnSync };
