// Marks, measures and their observers. https://www.w3.org/TR/user-timing/

const { now } = binding('process');
const { setImmediate } = binding('timers');
const { fail, validateFunction } = require('internal/validators');

const ENTRY_TYPES = ['function', 'mark', 'measure'];

class PerformanceEntry {
  /** @param {string} name @param {string} entryType @param {number} startTime @param {number} duration @param {unknown} detail */
  constructor(name, entryType, startTime, duration, detail = null) {
    this.name = `${name}`;
    this.entryType = entryType;
    this.startTime = startTime;
    this.duration = duration;
    this.detail = detail;
  }

  toJSON() {
    return { ...this };
  }
}

class PerformanceMark extends PerformanceEntry {
  /** @param {string} name @param {{ startTime?: number, detail?: unknown }} [options] */
  constructor(name, options) {
    super(name, 'mark', options?.startTime ?? now(), 0, options?.detail);
  }
}

class PerformanceMeasure extends PerformanceEntry {}

class PerformanceObserverEntryList {
  #entries;

  /** @param {PerformanceEntry[]} entries */
  constructor(entries) {
    this.#entries = entries.toSorted((a, b) => a.startTime - b.startTime);
  }

  getEntries() {
    return [...this.#entries];
  }

  /** @param {string} type */
  getEntriesByType(type) {
    return this.#entries.filter((entry) => entry.entryType === type);
  }

  /** @param {string} name @param {string} [type] */
  getEntriesByName(name, type) {
    return (type === undefined ? this.#entries : this.getEntriesByType(type)).filter((entry) => entry.name === name);
  }
}

/** @type {PerformanceEntry[]} */
let entries = [];
/** @type {Map<PerformanceObserver, { callback: Function, types: string[], records: PerformanceEntry[] }>} */
const observers = new Map();
let isDeliveryQueued = false;

/** Observers hear of all that has happened in one immediate. */
function deliver() {
  isDeliveryQueued = false;
  for (const [observer, { callback, records }] of [...observers]) {
    if (records.length > 0) callback.call(observer, new PerformanceObserverEntryList(records.splice(0)), observer);
  }
}

/** @param {PerformanceEntry[]} records @param {PerformanceEntry} entry */
function notify(records, entry) {
  records.push(entry);
  if (!isDeliveryQueued) setImmediate(deliver);
  isDeliveryQueued = true;
}

/** @param {PerformanceEntry} entry */
function record(entry) {
  if (entry.entryType !== 'function') entries.push(entry);
  for (const { types, records } of observers.values()) if (types.includes(entry.entryType)) notify(records, entry);
  return entry;
}

class PerformanceObserver {
  #callback;

  /** @param {Function} callback */
  constructor(callback) {
    validateFunction(callback, 'callback');
    this.#callback = callback;
  }

  static get supportedEntryTypes() {
    return [...ENTRY_TYPES];
  }

  /** @param {{ entryTypes?: string[], type?: string, buffered?: boolean }} [options] */
  observe({ entryTypes, type, buffered } = {}) {
    if (!entryTypes && !type) fail('ERR_MISSING_ARGS', 'options.entryTypes', 'options.type');
    const known = observers.get(this);
    const types = entryTypes ?? [...(known?.types ?? []), type];
    const other = types.find((name) => !ENTRY_TYPES.includes(name));
    if (other) binding('host').refuse(`observing '${other}' entries`, "'function', 'mark' and 'measure' entries");
    const records = known?.records ?? [];
    observers.set(this, { callback: this.#callback, types, records });
    if (buffered) for (const entry of entries) if (entry.entryType === type) notify(records, entry);
  }

  disconnect() {
    observers.delete(this);
  }

  takeRecords() {
    return observers.get(this)?.records.splice(0) ?? [];
  }
}

/** @param {string | number | undefined} point A mark's name, or a time. */
function timeOf(point) {
  if (typeof point !== 'string') return point;
  const found = entries.findLast((entry) => entry.entryType === 'mark' && entry.name === point);
  if (found) return found.startTime;
  const { DOMException } = require('web/dom-exception');
  throw new DOMException(`The "${point}" performance mark has not been set`, 'SyntaxError');
}

/**
 * @param {string} name
 * @param {string | { start?: string | number, end?: string | number, duration?: number, detail?: unknown }} [from]
 * @param {string} [to]
 */
function measure(name, from, to) {
  const options = typeof from === 'object' && from !== null ? from : { start: /** @type {string} */ (from), end: to };
  const { duration, detail } = options;
  const start = timeOf(options.start);
  const end = timeOf(options.end) ?? (start !== undefined && duration !== undefined ? start + duration : now());
  const startTime = start ?? (duration === undefined ? 0 : end - duration);
  return record(new PerformanceMeasure(name, 'measure', startTime, end - startTime, detail));
}

/** `fn`, with an entry for each call. @param {Function} fn @param {{ histogram?: any }} [options] */
function timerify(fn, options) {
  validateFunction(fn, 'fn');
  /** @this {unknown} @param {unknown[]} args @returns {unknown} */
  function timerified(...args) {
    const start = now();
    const finish = () => {
      const duration = now() - start;
      options?.histogram?.record(Math.ceil(duration * 1e6));
      record(Object.assign(new PerformanceEntry(fn.name, 'function', start, duration, args), args));
    };
    const result = new.target ? Reflect.construct(fn, args) : Reflect.apply(fn, this, args);
    if (!new.target && typeof result?.finally === 'function') return result.finally(finish);
    finish();
    return result;
  }
  return Object.defineProperties(timerified, {
    length: { value: fn.length },
    name: { value: `timerified ${fn.name}` },
  });
}

/** @param {string} type @param {string} [name] */
function clear(type, name) {
  entries = entries.filter((entry) => entry.entryType !== type || (name !== undefined && entry.name !== name));
}

const list = () => new PerformanceObserverEntryList(entries);

module.exports = {
  PerformanceEntry,
  PerformanceMark,
  PerformanceMeasure,
  PerformanceObserver,
  measure,
  timerify,
  /** @param {string} name @param {object} [options] */
  mark: (name, options) => record(new PerformanceMark(name, options)),
  /** @param {string} [name] */
  clearMarks: (name) => clear('mark', name),
  /** @param {string} [name] */
  clearMeasures: (name) => clear('measure', name),
  getEntries: () => list().getEntries(),
  /** @param {string} name @param {string} [type] */
  getEntriesByName: (name, type) => list().getEntriesByName(name, type),
  /** @param {string} type */
  getEntriesByType: (type) => list().getEntriesByType(type),
};
