// How `inspect` writes strings, numbers and the other primitives.

/** @typedef {import('internal/inspect/options').Inspection} Inspection */

/** @type {Record<string, string>} */
const NAMED_ESCAPES = { '\b': '\\b', '\t': '\\t', '\n': '\\n', '\f': '\\f', '\r': '\\r', '\\': '\\\\', "'": "\\'" };

/** Controls, the backslash, the apostrophe and lone surrogates, as everything that is left. */
const UNPRINTABLE = /[^ -&(-[\]-~\xa0-\ud7ff\ue000-\u{10ffff}]/gu;

/** @param {string} character */
function escapeCharacter(character) {
  const code = character.charCodeAt(0).toString(16);
  return NAMED_ESCAPES[character] ?? (code.length > 2 ? `\\u${code}` : `\\x${code.toUpperCase().padStart(2, '0')}`);
}

/**
 * Escapes `text` to stand between two of `mark`.
 * @param {string} text
 */
const escapeText = (text, mark = "'") =>
  text.replace(UNPRINTABLE, (found) => (found === "'" && mark !== "'" ? found : escapeCharacter(found)));

/**
 * Quotes with the first mark that `text` does not use.
 * @param {string} text
 */
function quote(text) {
  let mark = "'";
  if (text.includes("'")) {
    if (!text.includes('"')) mark = '"';
    else if (!text.includes('`') && !text.includes('${')) mark = '`';
  }
  return mark + escapeText(text, mark) + mark;
}

/**
 * "2 more items".
 * @param {number} count
 * @param {string} noun
 */
const counted = (count, noun) => `${count} ${noun}${count > 1 ? 's' : ''}`;

/**
 * @param {number | bigint} number
 * @param {boolean} separated Whether digits are grouped by underscores.
 */
function numberText(number, separated) {
  let text = Object.is(number, -0) ? '-0' : String(number);
  if (separated && !text.includes('e')) {
    const [whole, fraction] = text.split('.');
    text = whole.replace(/\B(?=(\d{3})+$)/g, '_');
    if (fraction) text += `.${fraction.replace(/\d{3}(?=\d)/g, '$&_')}`;
  }
  return typeof number === 'bigint' ? `${text}n` : text;
}

const SHORTEST_SPLIT_STRING = 17;

/**
 * @param {Inspection} inspection
 * @param {string} text
 * @param {Inspection['stylize']} stylize
 */
function stringText(inspection, text, stylize) {
  const { maxStringLength, compact, breakLength } = inspection.options;
  const cut = text.length - maxStringLength;
  const shown = cut > 0 ? text.slice(0, maxStringLength) : text;
  const splits =
    compact !== true &&
    shown.length >= SHORTEST_SPLIT_STRING &&
    shown.length > breakLength - inspection.indentation - 4;
  const body = splits
    ? shown
        .split(/(?<=\n)/)
        .map((line) => stylize(quote(line), 'string'))
        .join(` +${inspection.newline(2)}`)
    : stylize(quote(shown), 'string');
  return cut > 0 ? `${body}... ${counted(cut, 'more character')}` : body;
}

/** @param {Inspection} inspection @param {unknown} value */
function primitiveText(inspection, value, stylize = inspection.stylize) {
  switch (typeof value) {
    case 'string':
      return stringText(inspection, value, stylize);
    case 'number':
    case 'bigint':
      return stylize(numberText(value, inspection.options.numericSeparator), typeof value);
    default:
      return stylize(String(value), value === null ? 'null' : typeof value);
  }
}

module.exports = { counted, escapeText, primitiveText, quote };
