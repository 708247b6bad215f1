// `exec` and `execFile`, which collect a child's output for one callback.

const { clearTimeout, setTimeout } = binding('timers');
const { Buffer } = require('buffer');
const { coded, readExecArguments, readSpawnArguments } = require('internal/child_process/options');

/** One of a child's pipes, up to a limit. */
class Output {
  /** @type {any[]} */
  #chunks = [];
  #length = 0;
  #stream;

  /** @param {any} stream @param {string | undefined} encoding @param {number} limit @param {() => void} onOverflow */
  constructor(stream, encoding, limit, onOverflow) {
    this.#stream = encoding ? stream.setEncoding(encoding) : stream;
    stream.on('data', (/** @type {string | Buffer} */ chunk) => {
      const room = limit - this.#length;
      this.#length += Buffer.byteLength(chunk, stream.readableEncoding);
      this.#chunks.push(this.#length > limit ? chunk.slice(0, room) : chunk);
      if (this.#length > limit) onOverflow();
    });
  }

  whole() {
    return this.#stream.readableEncoding ? this.#chunks.join('') : Buffer.concat(this.#chunks);
  }
}

/** @param {string} file @param {unknown[]} rest */
function execFile(file, ...rest) {
  const { args, options, callback } = readExecArguments(...rest);
  const { cwd, env, shell, signal, encoding = 'utf8' } = options;
  const { timeout, maxBuffer, killSignal } = readSpawnArguments(file, args, { ...options, stdio: 'pipe' });
  const child = require('child_process').spawn(file, args, { cwd, env, shell, signal });
  /** @type {any} */
  let failure;
  let hasFinished = false;
  let wasKilled = false;

  function closePipes() {
    child.stdout.destroy();
    child.stderr.destroy();
  }

  function killChild() {
    closePipes();
    wasKilled = true;
    child.kill(killSignal);
  }

  const timer = timeout > 0 ? setTimeout(killChild, timeout) : undefined;
  const outputs = ['stdout', 'stderr'].map(
    (name) =>
      new Output(child[name], encoding && Buffer.isEncoding(encoding) ? encoding : undefined, maxBuffer, () => {
        failure = coded(RangeError, 'ERR_CHILD_PROCESS_STDIO_MAXBUFFER', `${name} maxBuffer length exceeded`);
        killChild();
      }),
  );

  /** @param {number | null} [code] @param {string | null} [signalName] */
  function finish(code, signalName) {
    if (hasFinished) return;
    hasFinished = true;
    if (timer) clearTimeout(timer);
    const [stdout, stderr] = outputs.map((output) => output.whole());
    const cmd = [file, ...args].join(' ');
    if (!failure && code !== 0) {
      const details = { code, killed: child.killed || wasKilled, signal: signalName };
      failure = Object.assign(new Error(`Command failed: ${cmd}\n${stderr}`), details);
    }
    callback?.(failure ? Object.assign(failure, { cmd }) : null, stdout, stderr);
  }

  child.on('close', finish);
  child.on('error', (/** @type {Error} */ error) => {
    failure = error;
    closePipes();
    finish();
  });
  return child;
}

/** @param {string} command @param {any} [options] @param {Function} [callback] */
function exec(command, options, callback) {
  require('internal/validators').validateString(command, 'command');
  if (typeof options === 'function') return exec(command, undefined, options);
  return execFile(command, { ...options, shell: typeof options?.shell === 'string' ? options.shell : true }, callback);
}

for (const run of /** @type {Function[]} */ ([exec, execFile])) {
  /** @param {unknown[]} args */
  const promisified = (...args) => {
    const { promise, resolve, reject } = Promise.withResolvers();
    /** @param {Error | null} error @param {unknown} stdout @param {unknown} stderr */
    const settle = (error, stdout, stderr) =>
      error ? reject(Object.assign(error, { stdout, stderr })) : resolve({ stdout, stderr });
    return Object.assign(promise, { child: run(...args, settle) });
  };
  Object.defineProperty(run, Symbol.for('nodejs.util.promisify.custom'), { value: promisified });
}

module.exports = { exec, execFile };
