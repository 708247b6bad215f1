// The clock, and marks on it. https://w3c.github.io/user-timing/

const page = binding('page');
const { fail, refuseTheRest } = require('browser/failures');

/** @typedef {{ name: string, entryType: string, startTime: number, duration: number }} Entry */

/** @type {Entry[]} */
let entries = [];

/** @param {string} entryType @param {unknown} name @param {number} startTime */
function record(entryType, name, startTime, duration = 0) {
  entries.push({ name: `${name}`, entryType, startTime, duration });
  return entries.at(-1);
}

/** @param {string | number} mark A name, or a time. */
function timeOf(mark) {
  if (typeof mark === 'number') return mark;
  const entry = entries.findLast(({ name, entryType }) => name === mark && entryType === 'mark');
  return entry?.startTime ?? fail('Performance.measure', `The mark '${mark}' does not exist.`, 'SyntaxError');
}

/** @param {string | undefined} type @param {string | undefined} name @returns {(entry: Entry) => boolean} */
const matching = (type, name) => (entry) =>
  (type ?? entry.entryType) === entry.entryType && (name ?? entry.name) === entry.name;

/** @param {string | undefined} type @param {string} [name] */
function select(type, name) {
  if (type && type !== 'mark' && type !== 'measure') binding('host').refuse(`performance entries of type ${type}`);
  return entries.filter(matching(type, name)).sort((a, b) => a.startTime - b.startTime);
}

/** @param {string} type @param {string | undefined} name */
function clear(type, name) {
  entries = entries.filter((entry) => !matching(type, name)(entry));
}

class Performance {
  get timeOrigin() {
    return page.timeOrigin;
  }

  /** @param {unknown} name @param {{ startTime?: number }} [options] */
  mark(name, options = undefined) {
    return record('mark', name, options?.startTime ?? page.now());
  }

  /** @param {unknown} name @param {any} [from] A mark, or `{ start, end }`. @param {string} [to] */
  measure(name, from = undefined, to = undefined) {
    const { start = 0, end = page.now() } = Object(from) === from ? from : { start: from, end: to };
    return record('measure', name, timeOf(start), timeOf(end) - timeOf(start));
  }

  /** @param {string} name @param {string} [type] */
  getEntriesByName(name, type = undefined) {
    return select(type, name);
  }

  /** @param {string} type */
  getEntriesByType(type) {
    return select(type);
  }

  /** @param {string} [name] */
  clearMarks(name = undefined) {
    clear('mark', name);
  }

  /** @param {string} [name] */
  clearMeasures(name = undefined) {
    clear('measure', name);
  }
}

Object.assign(Performance.prototype, { now: page.now });
require('web/interface').defineInterface(Performance);
refuseTheRest(Performance, 'performance');

module.exports = { performance: new Performance() };
