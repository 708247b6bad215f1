// How many terminal columns text takes, for tables and for arrays set in columns.

/** East Asian wide and full-width blocks. */
const WIDE_RANGES = [
  [0x1100, 0x115f],
  [0x2329, 0x232a],
  [0x2e80, 0x303e],
  [0x3041, 0x3247],
  [0x3250, 0xa4c6],
  [0xa960, 0xa97c],
  [0xac00, 0xd7a3],
  [0xf900, 0xfaff],
  [0xfe10, 0xfe19],
  [0xfe30, 0xfe6b],
  [0xff01, 0xff60],
  [0xffe0, 0xffe6],
  [0x1b000, 0x1b2ff],
  [0x1f200, 0x1f265],
  [0x20000, 0x3fffd],
];

/** @param {string} character */
function columnsOf(character) {
  const code = character.codePointAt(0) ?? 0;
  if (code < 0x7f) return code < 0x20 ? 0 : 1;
  if (code !== 0xad && /[\p{Cc}\p{Cf}\p{Me}\p{Mn}\p{Emoji_Modifier}]/u.test(character)) return 0;
  const isWide = WIDE_RANGES.some(([first, last]) => code >= first && code <= last);
  return isWide || /\p{Emoji_Presentation}/u.test(character) ? 2 : 1;
}

/**
 * The width of text that is not plain ASCII.
 * @param {string} text
 */
function unicodeWidth(text) {
  let width = 0;
  for (const character of require('internal/inspect/colors').stripEscapes(text).normalize('NFC')) {
    width += columnsOf(character);
  }
  return width;
}

module.exports = { unicodeWidth };
