// A worker, as its parent sees it. https://nodejs.org/docs/latest-v22.x/api/worker_threads.html#class-worker
//
// Two channels lead to it. The public one carries the program's messages. The control channel carries the script's
// name, `online`, an uncaught error and the worker's output, so those keep their order among themselves only.

const { close, setReferenced } = binding('handles');
const { refuse } = binding('host');
const { create } = binding('ports');
const { nextTick, process } = binding('process');
const threads = binding('threads');
const EventEmitter = require('events');
const { fail, validateArray, validateString } = require('internal/validators');
const { Endpoint, unpackWith } = require('internal/worker/endpoint');
const { identity } = require('internal/worker/identity');
const { guarded } = require('internal/worker/port-events');
const { OutputReceiver } = require('internal/worker/output');
const { pack, unpack } = require('web/worker-ports');

const SHARE_ENV = Symbol.for('nodejs.worker_threads.SHARE_ENV');
const EVAL_NAME = '[worker eval]';
const DEFAULT_LIMITS = {
  maxYoungGenerationSizeMb: 48,
  maxOldGenerationSizeMb: 2048,
  codeRangeSizeMb: 0,
  stackSizeMb: 4,
};

/** @param {string} filename */
function pathError(filename) {
  const scheme = /^(file:\/\/|data:text\/javascript)/.exec(filename)?.[0];
  const advice = scheme ? ` Wrap ${scheme === 'file://' ? 'file://' : 'data:'} URLs with \`new URL\`.` : '';
  const rule =
    "The worker script or module filename must be an absolute path or a relative path starting with './' or '../'.";
  return require('internal/errors').errorWithCode(
    TypeError,
    'ERR_WORKER_PATH',
    `${rule}${advice} Received "${filename}"`,
  );
}

/**
 * @param {any} filename
 * @param {unknown} isEval
 * @returns {{ entry: string, source?: string }}
 */
function findScript(filename, isEval) {
  const resolve = (/** @type {string} */ path) => binding('modules').resolvePath(process.cwd(), path);
  if (isEval) {
    if (typeof filename === 'string') return { entry: resolve(EVAL_NAME), source: filename };
    fail('ERR_INVALID_ARG_VALUE', 'options.eval', isEval, "must be false when 'filename' is not a string");
  }
  if (filename?.protocol === 'data:') {
    const [, isBase64, text] = /^[^,]*?(;base64)?,(.*)/s.exec(filename.href) ?? refuse('this data: URL');
    const source = isBase64
      ? require('buffer').Buffer.from(text, 'base64').toString()
      : require('querystring').unescape(text);
    return { entry: resolve(`${EVAL_NAME}.mjs`), source };
  }
  if (filename?.href && filename.protocol) return { entry: require('internal/file-url').fileURLToPath(filename) };
  if (typeof filename !== 'string') fail('ERR_INVALID_ARG_TYPE', 'filename', ['string', 'URL'], filename);
  if (!/^\.{0,2}\//.test(filename)) throw pathError(filename);
  return { entry: resolve(filename) };
}

/** @param {any} env */
function readEnv(env) {
  if (env === SHARE_ENV) refuse('worker_threads.SHARE_ENV', 'a copy of process.env');
  if (typeof (env ?? {}) !== 'object') {
    fail('ERR_INVALID_ARG_TYPE', 'options.env', ['object', 'undefined', 'null', 'worker_threads.SHARE_ENV'], env);
  }
  return Object.entries(env ?? process.env).map(([name, value]) => [name, `${value}`]);
}

/** An error that was thrown in a worker. @param {{ error: any, members?: object, name?: string }} news */
function rebuildError({ error, members, name }) {
  if (members) Object.assign(error, members);
  if (members && error.name !== name) {
    Object.defineProperty(error, 'name', { value: name, writable: true, configurable: true });
  }
  return error;
}

class Worker extends EventEmitter {
  /** Undefined once it has exited. @type {number | undefined} */
  #handle;
  #threadId;
  #name;
  #limits;
  #control;
  #public;
  #output;

  /** @param {unknown} filename @param {Record<string, any>} [options] */
  constructor(filename, options = {}) {
    super();
    if (options.execArgv) validateArray(options.execArgv, 'options.execArgv');
    if (options.argv) validateArray(options.argv, 'options.argv');
    if (options.name) validateString(options.name, 'options.name');
    const script = findScript(filename, options.eval);
    const env = readEnv(options.env);
    this.#threadId = threads.nextThreadId();
    this.#name = options.name?.trim() ?? '';
    this.#limits = { ...DEFAULT_LIMITS, ...options.resourceLimits };
    const load = pack(
      { workerData: options.workerData, environmentData: identity.environmentData },
      options.transferList,
    );

    const control = create();
    const visible = create();
    this.#control = new Endpoint(control, 'hidden', {
      onParcel: (parcel) => guarded(() => this.#onNews(unpackWith(parcel))),
    });
    this.#public = new Endpoint(visible, 'hidden', {
      onParcel: (parcel) => guarded(() => this.emit('message', unpack(parcel).value)),
    });
    this.#output = new OutputReceiver(this.#control, options);
    this.#control.setReceiving(true);
    this.#public.setReceiving(true);
    this.on('newListener', (/** @type {unknown} */ type) => this.#onListenerChange(type, true));
    this.on('removeListener', (/** @type {unknown} */ type) => this.#onListenerChange(type, false));

    const setup = {
      argv: [script.source === undefined ? script.entry : EVAL_NAME, ...(options.argv ?? []).map(String)],
      execArgv: options.execArgv ?? [],
      hasStdin: Boolean(options.stdin),
      identity: { threadId: this.#threadId, threadName: this.#name, resourceLimits: this.#limits },
    };
    const name = `${this.#name || script.entry.replace(/.*\//, '')} #${this.#threadId}`;
    [this.#handle] = threads.start(
      {
        kind: 'worker',
        library: 'internal/worker/thread',
        ...script,
        name,
        env,
        port: control + 1,
        setup: JSON.stringify(setup),
      },
      () => this.#onExit(),
    );
    this.#control.post([load[0], load[1], [...load[2], visible + 1]]);
    const announceWorker = () => {
      this.#output.begin();
      process.emit('worker', this);
    };
    nextTick(announceWorker);
  }

  /** The first `message` listener starts the public port, and losing the last one stops it. @param {unknown} type @param {boolean} isAdded */
  #onListenerChange(type, isAdded) {
    if (type !== 'message' || this.listenerCount('message') > 0) return;
    this.#public.setReferenced(isAdded);
    this.#public.setReceiving(isAdded);
  }

  /** @param {any} news */
  #onNews(news) {
    if (news.type === 'online') this.emit('online');
    else if (news.type === 'error') this.emit('error', rebuildError(news));
    else this.#output.onNews(news);
  }

  #onExit() {
    this.#public.drain();
    this.#control.drain();
    const [code] = threads.status(this.#handle);
    close(this.#handle, false);
    this.#handle = undefined;
    this.#public.close();
    this.#control.close();
    this.#output.end();
    this.emit('exit', code);
    this.removeAllListeners();
  }

  /** @param {unknown} value @param {unknown} [transfer] */
  postMessage(value, transfer = undefined) {
    if (this.#handle !== undefined) this.#public.post(pack(value, transfer), { step: 'port.posted', value });
  }

  /** @param {Function} [callback] */
  terminate(callback = undefined) {
    if (this.#handle === undefined) return Promise.resolve();
    this.ref();
    if (typeof callback === 'function') this.once('exit', (/** @type {number} */ code) => callback(null, code));
    threads.takeTurn();
    threads.terminate(this.#handle);
    return new Promise((resolve) => this.once('exit', resolve));
  }

  /** @param {boolean} isReferenced */
  #setReferenced(isReferenced) {
    if (this.#handle === undefined) return;
    setReferenced(this.#handle, isReferenced);
    this.#public.setReferenced(isReferenced);
  }

  ref() {
    this.#setReferenced(true);
  }

  unref() {
    this.#setReferenced(false);
  }

  get threadId() {
    return this.#handle === undefined ? -1 : this.#threadId;
  }

  get threadName() {
    return this.#handle === undefined ? null : this.#name;
  }

  get resourceLimits() {
    return this.#handle === undefined ? {} : { ...this.#limits };
  }

  get stdin() {
    return this.#output.stdin;
  }

  get stdout() {
    return this.#output.streamOf('stdout');
  }

  get stderr() {
    return this.#output.streamOf('stderr');
  }

  get performance() {
    return refuse('worker.performance', 'performance inside the worker');
  }
}

for (const name of ['cpuUsage', 'getHeapSnapshot', 'getHeapStatistics', 'startCpuProfile']) {
  Object.defineProperty(Worker.prototype, name, {
    value: () => refuse(`worker.${name}`),
    writable: true,
    configurable: true,
  });
}

module.exports = { SHARE_ENV, Worker };
