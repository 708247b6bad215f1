// The options of `util.inspect`, its colours, and the state of one inspection.

const defaultOptions = Object.seal({
  showHidden: false,
  depth: /** @type {number | null} */ (2),
  colors: false,
  customInspect: true,
  showProxy: false,
  maxArrayLength: 100,
  maxStringLength: 10000,
  breakLength: 80,
  compact: /** @type {number | boolean} */ (3),
  sorted: /** @type {boolean | ((a: string, b: string) => number)} */ (false),
  getters: /** @type {boolean | string} */ (false),
  numericSeparator: false,
});

/** @typedef {(text: string, style: string) => string} Stylize */

/** @type {Stylize} */
const plain = (text) => text;

/** One call of `inspect`: its options, and where in the value it is. */
class Inspection {
  /** Columns by which the current value is indented. */
  indentation = 0;
  /**
   * The objects being printed, outermost first.
   * @type {object[]}
   */
  path = [];
  /**
   * The number given to each object that something inside it refers back to.
   * @type {Map<object, number>}
   */
  cycles = new Map();
  /** The level of the object that was opened last; objects with few levels inside may share a line. */
  latestLevel = 0;

  /** @param {Record<string, any>} [given] */
  constructor(given) {
    /** @type {typeof defaultOptions & Record<string, any>} */
    this.options = { ...defaultOptions, ...given };
    this.options.maxArrayLength ??= Infinity;
    this.options.maxStringLength ??= Infinity;
    /** @type {Stylize} */
    this.stylize = this.options.colors ? require('internal/inspect/colors').colorize : (given?.stylize ?? plain);
  }

  /**
   * Whether objects at `level` are only named.
   * @param {number} level
   */
  isTooDeep(level) {
    return this.options.depth !== null && level > this.options.depth;
  }

  /** A line break followed by the current indentation. */
  newline(extra = 0) {
    return `\n${' '.repeat(this.indentation + extra)}`;
  }
}

module.exports = { Inspection, defaultOptions, plain };
