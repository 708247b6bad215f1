// Terminal colours by name, and the colour that `inspect` gives each kind of value.

/**
 * The escape codes that switch each effect on and off.
 * @type {Record<string, [number, number]>}
 */
const colors = Object.assign(Object.create(null), {
  reset: [0, 0],
  bold: [1, 22],
  dim: [2, 22],
  italic: [3, 23],
  underline: [4, 24],
  blink: [5, 25],
  inverse: [7, 27],
  hidden: [8, 28],
  strikethrough: [9, 29],
  doubleunderline: [21, 24],
});

const HUES = ['Black', 'Red', 'Green', 'Yellow', 'Blue', 'Magenta', 'Cyan', 'White'];

/** @param {string[]} hues @param {number} firstCode */
function addPalette(hues, firstCode) {
  hues.forEach((hue, index) => (colors[hue[0].toLowerCase() + hue.slice(1)] = [firstCode + index, 39]));
  hues.forEach((hue, index) => (colors[`bg${hue}`] = [firstCode + 10 + index, 49]));
}

addPalette(HUES, 30);
Object.assign(colors, { framed: [51, 54], overlined: [53, 55] });
addPalette(['Gray', ...HUES.slice(1).map((hue) => `${hue}Bright`)], 90);

const ALIASES = {
  gray: ['grey', 'blackBright'],
  bgGray: ['bgGrey', 'bgBlackBright'],
  dim: ['faint'],
  strikethrough: ['crossedout', 'strikeThrough', 'crossedOut'],
  hidden: ['conceal'],
  inverse: ['swapColors', 'swapcolors'],
  doubleunderline: ['doubleUnderline'],
};
for (const [name, aliases] of Object.entries(ALIASES)) {
  for (const alias of aliases) {
    Object.defineProperty(colors, alias, {
      get: () => colors[name],
      set(codes) {
        colors[name] = codes;
      },
      configurable: true,
    });
  }
}

/** @type {Record<string, string>} */
const styles = Object.assign(Object.create(null), {
  special: 'cyan',
  number: 'yellow',
  bigint: 'yellow',
  boolean: 'yellow',
  undefined: 'grey',
  null: 'bold',
  string: 'green',
  symbol: 'green',
  date: 'magenta',
  regexp: 'red',
  module: 'underline',
});

/** @param {string} text @param {string} style */
function colorize(text, style) {
  const codes = colors[styles[style]];
  return codes ? `\x1b[${codes[0]}m${text}\x1b[${codes[1]}m` : text;
}

const ESCAPE = '\x1b';
const OPERATING_SYSTEM_COMMAND = `${ESCAPE}\\][^\x07${ESCAPE}\x9c]*(?:\x07|${ESCAPE}\\\\|\x9c)`;
const CONTROL_SEQUENCE = `[${ESCAPE}\x9b][[()#;?]*(?:\\d{1,4}(?:;\\d{0,4})*)?[\\dA-PR-TZcf-nq-uy=><~]`;

/**
 * `text` without terminal escape sequences.
 * @param {string} text
 */
const stripEscapes = (text) => text.replace(new RegExp(`${OPERATING_SYSTEM_COMMAND}|${CONTROL_SEQUENCE}`, 'g'), '');

module.exports = { colorize, colors, stripEscapes, styles };
