// `fs.watch`, which the kernel tells of changes, and `fs.watchFile`, which looks for them at an interval.

const native = binding('fs');
const handles = binding('handles');
const { nextTick } = binding('process');
const { clearTimeout, setTimeout } = binding('timers');
const EventEmitter = require('events');
const { abortedBy } = require('internal/errors');
const { onAbort } = require('internal/events/abort-listener');
const { encodeName, toOptions, toPath } = require('internal/fs/arguments');
const { Stats } = require('internal/fs/stats');
const { throwIfAborted, validateFunction } = require('internal/validators');
const { resolve } = require('path');

const DEFAULT_INTERVAL = 5007;

class FSWatcher extends EventEmitter {
  /** @type {number | undefined} */
  #handle;

  /** @param {string} path @param {Record<string, any>} options @param {Function} [listener] */
  constructor(path, options, listener) {
    super();
    if (options.recursive) binding('host').refuse('fs.watch with recursive', 'fs.watch of each directory');
    /** @param {string} type @param {string} name */
    const onChange = (type, name) => this.emit('change', type, encodeName(name, options));
    const handle = native.watch(path, onChange);
    if (typeof handle === 'string') {
      throw Object.assign(require('internal/system-error').systemError(handle, { syscall: 'watch', path }), {
        filename: path,
      });
    }
    this.#handle = handle;
    if (listener) {
      this.on('change', listener);
      handles.nameHandle(handle, listener);
    }
    if (options.persistent === false) this.unref();
    if (options.signal?.aborted) nextTick(() => this.close());
    else if (options.signal) {
      const forgetSignal = onAbort(options.signal, () => this.close());
      this.once('close', forgetSignal);
    }
  }

  close() {
    if (this.#handle === undefined) return;
    handles.close(this.#handle, false);
    this.#handle = undefined;
    nextTick(() => this.emit('close'));
  }

  ref() {
    handles.setReferenced(this.#handle, true);
    return this;
  }

  unref() {
    handles.setReferenced(this.#handle, false);
    return this;
  }
}

/** @param {unknown} path @param {any} [options] @param {Function} [listener] */
const watch = (path, options, listener) =>
  new FSWatcher(toPath(path, 'filename'), toOptions(options), typeof options === 'function' ? options : listener);

/** `fs.promises.watch` @param {unknown} path @param {any} [options] */
async function* changes(path, options) {
  throwIfAborted(options?.signal);
  /** @type {object[]} */
  const waiting = [];
  let news = Promise.withResolvers();
  const watcher = watch(path, options, (/** @type {string} */ eventType, /** @type {unknown} */ filename) => {
    waiting.push({ __proto__: null, eventType, filename });
    news.resolve(undefined);
  });
  const forgetSignal = options?.signal && onAbort(options.signal, () => news.resolve(undefined));
  try {
    while (!options?.signal?.aborted) {
      await news.promise;
      while (waiting.length > 0) yield waiting.shift();
      news = Promise.withResolvers();
    }
    throw abortedBy(options.signal);
  } finally {
    watcher.close();
    forgetSignal?.();
  }
}

/** What a file that does not exist looks like. */
const NO_FILE = Array(14).fill(0);
/** Where the time of the last access is among a file's figures. It is no change. */
const ACCESSED = 10;

class StatWatcher extends EventEmitter {
  /** @type {any} */
  #timer;
  #isReferenced;
  #isStopped = false;

  /** @param {string} path @param {{ interval?: number, persistent?: boolean, bigint?: boolean }} options */
  constructor(path, options) {
    super();
    this.#isReferenced = options.persistent !== false;
    /** @type {number[] | undefined} */
    let known;
    let summary = '';
    const look = () => native.stat(path, compare);
    const compare = (/** @type {number[] | string} */ found) => {
      if (this.#isStopped) return;
      const exists = typeof found !== 'string';
      const [before, previous] = [summary, known];
      summary = exists ? found.with(ACCESSED, 0).join() : found;
      if (exists) known = found;
      this.#timer = setTimeout(look, options.interval ?? DEFAULT_INTERVAL);
      if (!this.#isReferenced) this.#timer.unref();
      if (summary === before || (exists && before === '')) return;
      this.emit('change', new Stats(exists ? found : NO_FILE, options), new Stats(previous ?? NO_FILE, options));
    };
    look();
  }

  stop() {
    this.#isStopped = true;
    clearTimeout(this.#timer);
    nextTick(() => this.emit('stop'));
  }

  ref() {
    this.#isReferenced = true;
    this.#timer?.ref();
    return this;
  }

  unref() {
    this.#isReferenced = false;
    this.#timer?.unref();
    return this;
  }
}

/** @type {Map<string, StatWatcher>} */
const statWatchers = new Map();

/** @param {unknown} file @param {any} options @param {Function} [listener] */
function watchFile(file, options, listener) {
  const path = resolve(toPath(file, 'filename'));
  const hasOptions = typeof options === 'object' && options !== null;
  validateFunction(hasOptions ? listener : options, 'listener');
  if (!statWatchers.has(path)) statWatchers.set(path, new StatWatcher(path, hasOptions ? options : {}));
  return statWatchers.get(path).on('change', hasOptions ? listener : options);
}

/** @param {unknown} file @param {Function} [listener] */
function unwatchFile(file, listener) {
  const path = resolve(toPath(file, 'filename'));
  const watcher = statWatchers.get(path);
  if (listener) watcher?.off('change', listener);
  if (!watcher || (listener && watcher.listenerCount('change') > 0)) return;
  watcher.removeAllListeners('change').stop();
  statWatchers.delete(path);
}

module.exports = { changes, unwatchFile, watch, watchFile };
