// Where `inspect` breaks lines: entries go on one line, in columns, or one to a line.

/** @typedef {import('internal/inspect/options').Inspection} Inspection */

/**
 * What surrounds an object's entries: `label open entries close`.
 * @typedef {object} Frame
 * @property {string} label Such as a function's name or an error's stack; often empty.
 * @property {string} open
 * @property {string} close
 * @property {ArrayLike<unknown>} [list] The values behind the entries, if they may be set in columns.
 */

/**
 * Terminal columns that `text` takes.
 * @param {string} text
 * @returns {number}
 */
const displayWidth = (text) =>
  /[^\n -~]/.test(text) ? require('internal/inspect/width').unicodeWidth(text) : text.replaceAll('\n', '').length;

const SEPARATOR = ', ';
const MOST_ENTRIES_WITHOUT_COLUMNS = 6;

/**
 * Aims for a block that looks square, taking a character to be 2.5 times as high as wide.
 * @param {Inspection} inspection
 * @param {number[]} widths
 * @param {number} entryCount
 */
function columnCount({ options, indentation }, widths, entryCount) {
  const cell = widths.reduce((widest, width) => Math.max(widest, width), 0) + SEPARATOR.length;
  const total = widths.reduce((sum, width) => sum + width + SEPARATOR.length, 0);
  const isDominated = total / cell <= 5 && cell > 8;
  if (cell * 3 + indentation >= options.breakLength || isDominated) return 1;
  const typical = Math.max(cell - 3 - Math.sqrt(cell - total / entryCount), 1);
  const square = Math.round(Math.sqrt(2.5 * typical * widths.length) / typical);
  return Math.min(square, Math.floor((options.breakLength - indentation) / cell), Number(options.compact) * 4, 15);
}

/**
 * Rows of aligned entries, or `entries` itself where columns would not help.
 * @param {Inspection} inspection
 * @param {string[]} entries
 * @param {ArrayLike<unknown>} list
 */
function setInColumns(inspection, entries, list) {
  // The closing "... more items" gets a line of its own.
  const cells = inspection.options.maxArrayLength < entries.length ? entries.slice(0, -1) : entries;
  const widths = cells.map(displayWidth);
  const columns = columnCount(inspection, widths, entries.length);
  if (!(columns > 1)) return entries;

  const columnWidths = new Array(columns).fill(0);
  widths.forEach((width, index) => (columnWidths[index % columns] = Math.max(columnWidths[index % columns], width)));
  const alignsRight = entries.every((_, index) => typeof list[index] === 'number' || typeof list[index] === 'bigint');
  const rows = [];
  let row = '';
  for (let index = 0; index < cells.length; index++) {
    const padding = ' '.repeat(columnWidths[index % columns] - widths[index]);
    row += alignsRight ? padding + cells[index] : cells[index];
    if ((index + 1) % columns === 0 || index + 1 === cells.length) {
      rows.push(row);
      row = '';
    } else {
      row += alignsRight ? SEPARATOR : SEPARATOR + padding;
    }
  }
  return rows.concat(entries.slice(cells.length));
}

/**
 * @param {Inspection} inspection
 * @param {string[]} entries
 * @param {string} label
 * @param {number} used
 */
function fitsOnLine({ options }, entries, label, used) {
  let length = used + entries.length;
  if (length + entries.length > options.breakLength || label.includes('\n')) return false;
  for (const entry of entries) {
    length += (options.colors ? require('internal/inspect/colors').stripEscapes(entry) : entry).length;
  }
  return length <= options.breakLength;
}

/**
 * The layout of `compact: true`, which keeps brackets on the lines of the entries.
 * @param {Inspection} inspection
 * @param {Frame} frame
 * @param {string[]} entries
 */
function layOutTightly(inspection, { label, open, close }, entries) {
  const head = label ? `${open} ${label}` : open;
  if (fitsOnLine(inspection, entries, label, 0)) return `${head} ${entries.join(SEPARATOR)} ${close}`;
  const newline = inspection.newline(2);
  return `${head}${head.length === 1 ? ' ' : newline}${entries.join(`,${newline}`)} ${close}`;
}

/**
 * Puts `entries`, which are at `level`, inside their frame.
 * @param {Inspection} inspection
 * @param {Frame} frame
 * @param {string[]} entries
 * @param {number} level
 */
function layOut(inspection, frame, entries, level) {
  const { compact } = inspection.options;
  if (compact === true) return layOutTightly(inspection, frame, entries);
  const { label, open, close, list } = frame;
  const head = label ? `${label} ${open}` : open;
  let lines = entries;
  if (typeof compact === 'number' && compact >= 1) {
    if (list && entries.length > MOST_ENTRIES_WITHOUT_COLUMNS) lines = setInColumns(inspection, entries, list);
    const used = entries.length + inspection.indentation + open.length + label.length + 10;
    const isShallow = inspection.latestLevel - level < compact;
    if (lines === entries && isShallow && fitsOnLine(inspection, entries, label, used)) {
      const line = entries.join(SEPARATOR);
      if (!line.includes('\n')) return `${head} ${line} ${close}`;
    }
  }
  const newline = inspection.newline(2);
  return `${head}${newline}${lines.join(`,${newline}`)}${inspection.newline()}${close}`;
}

module.exports = { displayWidth, layOut };
