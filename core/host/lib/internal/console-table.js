// The boxed text of `console.table`.

const { kindOf, peekEntries } = binding('inspect');
const { inspect } = require('internal/inspect');
const { displayWidth } = require('internal/inspect/layout');

/** @typedef {[heading: string, cells: string[]]} Column */
/** @typedef {(value: unknown) => string} Show */

/** @param {Column[]} columns */
function draw(columns) {
  const widths = columns.map(([heading, cells]) =>
    cells.reduce((widest, cell) => Math.max(widest, displayWidth(cell)), displayWidth(heading)),
  );
  /** @param {string} joints The left, inner and right one. */
  const rule = (joints) => joints[0] + widths.map((width) => '─'.repeat(width + 2)).join(joints[1]) + joints[2];
  /** @param {string[]} cells */
  const row = (cells) =>
    `│ ${cells.map((cell, at) => cell + ' '.repeat(widths[at] - displayWidth(cell))).join(' │ ')} │`;
  const body = columns[0][1].map((_, line) => row(columns.map(([, cells]) => cells[line] ?? '')));
  return [rule('┌┬┐'), row(columns.map(([heading]) => heading)), rule('├┼┤'), ...body, rule('└┴┘')].join('\n');
}

/**
 * @param {object} collection
 * @param {Show} show
 * @returns {Column[]}
 */
function collectionColumns(collection, show) {
  const { keys, values } = peekEntries(collection);
  /** @type {Column} */
  const index = ['(iteration index)', keys.map((_, at) => show(at))];
  if (!values) return [index, ['Values', keys.map(show)]];
  return [index, ['Key', keys.map(show)], ['Values', values.map(show)]];
}

/**
 * @param {Record<string, any>} rows
 * @param {string[] | undefined} wanted
 * @param {Show} show
 * @returns {Column[]}
 */
function recordColumns(rows, wanted, show) {
  const names = Object.keys(rows);
  /**
   * An object, so that numeric headings come first.
   * @type {Record<string, string[]>}
   */
  const fields = Object.create(null);
  /** @type {string[]} */
  const primitives = [];
  names.forEach((name, line) => {
    const row = rows[name];
    const isRecord = Object(row) === row;
    if (!isRecord && !wanted) {
      primitives[line] = show(row);
      return;
    }
    for (const key of wanted ?? Object.keys(row)) {
      fields[key] ??= [];
      fields[key][line] = isRecord && Object.hasOwn(row, key) ? show(row[key]) : '';
    }
  });
  /** @type {Column[]} */
  const columns = [['(index)', names], ...Object.entries(fields)];
  if (primitives.length > 0) columns.push(['Values', primitives]);
  return columns;
}

/**
 * @param {object} data
 * @param {string[] | undefined} wanted The columns to keep.
 * @param {object} options For `inspect`.
 */
function tableText(data, wanted, options) {
  /** @type {Show} */
  const show = (value) => {
    const isRecord = typeof value === 'object' && value !== null && !kindOf(value).endsWith('Array');
    const depth = isRecord && Object.keys(value).length > 2 ? -1 : 0;
    return inspect(value, { depth, maxArrayLength: 3, breakLength: Infinity, ...options });
  };
  return draw(/^(Map|Set)/.test(kindOf(data)) ? collectionColumns(data, show) : recordColumns(data, wanted, show));
}

module.exports = { tableText };
