// The methods of a console, over any place to write: https://console.spec.whatwg.org/

const { formatWithOptions } = require('internal/format');

/**
 * @typedef {object} ConsoleSettings
 * @property {(fd: 1 | 2, text: string) => void} write
 * @property {() => any} self The console object: methods that print through `log` see a patched one.
 * @property {Record<string, any>} [inspectOptions]
 * @property {number} [groupIndentation]
 * @property {(isGrouped: boolean) => void} [onGroup]
 */

/** @param {number} milliseconds */
function durationText(milliseconds) {
  if (milliseconds < 1000) return `${Number(milliseconds.toFixed(3))}ms`;
  if (milliseconds < 60_000) return `${(milliseconds / 1000).toFixed(3)}s`;
  const seconds = ((milliseconds % 60_000) / 1000).toFixed(3).padStart(6, '0');
  const minutes = Math.floor(milliseconds / 60_000);
  if (minutes < 60) return `${minutes}:${seconds} (m:ss.mmm)`;
  return `${Math.floor(minutes / 60)}:${String(minutes % 60).padStart(2, '0')}:${seconds} (h:mm:ss.mmm)`;
}

/** @param {string} message */
const warn = (message) => require('internal/runtime').warn(message);

/** @returns {number} */
const now = () => require('internal/runtime').now();

/**
 * @param {ConsoleSettings} settings
 * @returns {Record<string, (...args: any[]) => void>}
 */
function createConsoleMethods({ write, self, inspectOptions = {}, groupIndentation = 2, onGroup }) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  /** @type {Map<string, number>} */
  const startTimes = new Map();
  let indent = '';

  /** @param {1 | 2} fd @param {string} text */
  const print = (fd, text) => write(fd, `${indent}${indent ? text.replaceAll('\n', `\n${indent}`) : text}\n`);
  /** @param {unknown[]} values */
  const text = (values) => formatWithOptions(inspectOptions, ...values);

  /**
   * @param {string} method
   * @param {string} label
   * @param {unknown[]} values
   */
  function logTime(method, label, values) {
    const start = startTimes.get(label);
    if (start === undefined) warn(`No such label '${label}' for console.${method}()`);
    else self().log('%s: %s', label, durationText(now() - start), ...values);
  }

  /** @param {unknown[]} heading */
  function group(...heading) {
    if (heading.length > 0) self().log(...heading);
    indent += ' '.repeat(groupIndentation);
    onGroup?.(true);
  }

  /** @param {unknown[]} values */
  function trace(...values) {
    const record = { name: 'Trace', message: text(values), stack: '' };
    Error.captureStackTrace(record, trace);
    self().error(record.stack);
  }

  return {
    log: (...values) => print(1, text(values)),
    info: (...values) => print(1, text(values)),
    debug: (...values) => print(1, text(values)),
    warn: (...values) => print(2, text(values)),
    error: (...values) => print(2, text(values)),
    dir(value, options) {
      print(1, require('internal/inspect').inspect(value, { customInspect: false, ...inspectOptions, ...options }));
    },
    time(label = 'default') {
      if (startTimes.has(`${label}`)) warn(`Label '${label}' already exists for console.time()`);
      else startTimes.set(`${label}`, now());
    },
    timeEnd(label = 'default') {
      logTime('timeEnd', `${label}`, []);
      startTimes.delete(`${label}`);
    },
    timeLog: (label = 'default', ...values) => logTime('timeLog', `${label}`, values),
    trace,
    assert(condition, ...values) {
      if (condition) return;
      const heading = typeof values[0] === 'string' ? `Assertion failed: ${values.shift()}` : 'Assertion failed';
      self().warn(heading, ...values);
    },
    // Output is never a terminal, and only a terminal can be cleared.
    clear() {},
    count(label = 'default') {
      const count = (counts.get(`${label}`) ?? 0) + 1;
      counts.set(`${label}`, count);
      self().log(`${label}: ${count}`);
    },
    countReset(label = 'default') {
      if (!counts.delete(`${label}`)) warn(`Count for '${label}' does not exist`);
    },
    group,
    groupCollapsed: group,
    groupEnd() {
      indent = indent.slice(groupIndentation);
      onGroup?.(indent !== '');
    },
    table(data, columns) {
      if (columns !== undefined) require('internal/validators').validateArray(columns, 'properties');
      const isTabular = typeof data === 'object' && data !== null;
      self().log(isTabular ? require('internal/console-table').tableText(data, columns, inspectOptions) : data);
    },
    dirxml: (...values) => print(1, text(values)),
  };
}

module.exports = { createConsoleMethods };
