// https://nodejs.org/docs/latest-v22.x/api/child_process.html#class-childprocess

const { close, kill, setReferenced } = binding('handles');
const { nextTick } = binding('process');
const threads = binding('threads');
const rules = binding('profile').threads;
const EventEmitter = require('events');
const { coded, spawnError, toSignalName, toSignalNumber } = require('internal/child_process/options');
const { findProgram, launch } = require('internal/child_process/programs');

/** The library loads only for a child that has a pipe. */
const pipes = () => require('internal/child_process/handles');

class ChildProcess extends EventEmitter {
  /** Undefined unless it is running. @type {number | undefined} */
  #handle;
  /** How many of its exit, its pipes and its channel `close` still waits for. */
  #unfinished = 1;
  /** The pipes that have been handed on to another child. */
  static #handedOn = new WeakSet();

  connected = false;
  /** @type {string | null} */
  signalCode = null;
  /** @type {number | null} */
  exitCode = null;
  killed = false;

  /** @param {Record<string, any>} options What `readSpawnArguments` gives. */
  spawn(options) {
    const { file, args, stdio } = options;
    if (stdio.indexOf('ipc') !== stdio.lastIndexOf('ipc')) {
      throw coded(Error, 'ERR_IPC_ONE_PIPE', 'Child process can have only one IPC pipe');
    }
    this.spawnfile = file;
    this.spawnargs = args;
    const program = findProgram(args, /** @type {any} */ (options));
    const port = stdio.includes('ipc') ? binding('ports').create() : undefined;
    const ends = stdio.map((/** @type {any} */ entry) => this.#connect(entry));

    if (program) {
      const theirs = ends.map(({ theirs }) => theirs);
      const how = { .../** @type {any} */ (options), stdio: theirs, port: port && port + 1 };
      [this.#handle, this.pid] = launch(program, how, () => this.#onExit());
      const emitSpawn = () => this.emit('spawn');
      if (rules.emitsSpawn) nextTick(emitSpawn);
    } else {
      this.pid = undefined;
      const emitSpawnError = () => this.#finish(spawnError('ENOENT', `spawn ${file}`, args));
      nextTick(emitSpawnError);
    }
    for (const { theirs } of ends) if (typeof theirs === 'number') threads.release(theirs);

    this.stdio = ends.map(({ ours }, /** @type {number} */ fd) => (ours ? this.#openPipe(ours, fd) : null));
    [this.stdin, this.stdout, this.stderr] = this.stdio;
    if (port && program) this.#openChannel(port, options.serialization);
  }

  /** Both ends of one descriptor. @param {any} entry @returns {{ ours?: number, theirs: string | number }} */
  #connect(entry) {
    if (entry === 'pipe') {
      const [ours, theirs] = require('internal/child_process/blocking').createPipe();
      return { ours, theirs };
    }
    if (typeof entry === 'string') return { theirs: entry };
    ChildProcess.#handedOn.add(entry);
    return { theirs: pipes().lendStream(entry) };
  }

  /** @param {number} socket @param {number} fd */
  #openPipe(socket, fd) {
    const stream = pipes().openPipe(socket, fd);
    if (fd > 0) {
      this.#unfinished++;
      stream.on('close', () => this.#onPartClosed());
    }
    return stream;
  }

  /** @param {number} port @param {string} [serialization] */
  #openChannel(port, serialization) {
    const { Channel } = require('internal/child_process/channel');
    this.#unfinished++;
    const { endpoint } = new Channel(this, port, serialization, () => this.#onPartClosed());
    endpoint.setReferenced(true);
    endpoint.show('IPC channel', 'ipc.opens');
  }

  #onPartClosed() {
    if (--this.#unfinished === 0) this.emit('close', this.exitCode, this.signalCode);
  }

  #onExit() {
    const [code, signal] = threads.status(this.#handle);
    if (signal) this.signalCode = toSignalName(signal);
    else this.exitCode = code;
    close(this.#handle, false);
    this.#handle = undefined;
    this.#finish();
  }

  /** @param {Error & { errno: number }} [failure] Why it never started. */
  #finish(failure) {
    this.stdin?.destroy();
    if (failure) {
      this.exitCode = failure.errno;
      this.emit('error', failure);
    } else {
      this.emit('exit', this.exitCode, this.signalCode);
    }
    // What nobody has read is thrown away, so that the pipes can close.
    const unread = this.stdio.filter((stream) => stream?.readable && !ChildProcess.#handedOn.has(stream));
    const flushPipes = () => unread.forEach((stream) => stream.resume());
    if (unread.length > 0) nextTick(flushPipes);
    this.#onPartClosed();
  }

  /** @param {string | number} [signal] */
  kill(signal = 'SIGTERM') {
    const number = signal === 0 ? 0 : toSignalNumber(signal);
    if (this.#handle === undefined) return false;
    threads.takeTurn();
    if (number !== 0) threads.note('signal.sent', 0, toSignalName(number));
    kill(this.pid, number);
    return (this.killed = true);
  }

  ref() {
    if (this.#handle !== undefined) setReferenced(this.#handle, true);
  }

  unref() {
    if (this.#handle !== undefined) setReferenced(this.#handle, false);
  }
}

module.exports = { ChildProcess };
