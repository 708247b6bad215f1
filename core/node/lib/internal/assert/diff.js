// The line-by-line difference in the message of a failed assertion.

/** @typedef {{ sign: '+' | '-' | ' ', line: string }} Edit */

/**
 * The same entry may or may not be last, and so may or may not have a comma.
 * @param {string} a
 * @param {string} b
 */
const isSameLine = (a, b) => a === b || `${a},` === b || a === `${b},`;

/**
 * A shortest list of edits, by Myers' greedy method.
 * @param {string[]} actual
 * @param {string[]} expected
 * @returns {Edit[]}
 */
function editsBetween(actual, expected) {
  /** @typedef {{ x: number, edit?: Edit, previous?: Path }} Path */
  /**
   * The furthest path on each diagonal `x - y`.
   * @type {Map<number, Path>}
   */
  const furthest = new Map();
  for (let cost = 0; ; cost++) {
    for (let diagonal = -cost; diagonal <= cost; diagonal += 2) {
      const [left, right] = [furthest.get(diagonal - 1), furthest.get(diagonal + 1)];
      /** @type {Path} */
      let path = { x: 0 };
      if (right && (!left || left.x < right.x)) {
        path = { x: right.x, edit: { sign: '-', line: expected[right.x - diagonal - 1] }, previous: right };
      } else if (left) {
        path = { x: left.x + 1, edit: { sign: '+', line: actual[left.x] }, previous: left };
      }
      for (let { x } = path; x < actual.length && x - diagonal < expected.length; x++) {
        if (!isSameLine(actual[x], expected[x - diagonal])) break;
        path = {
          x: x + 1,
          edit: { sign: ' ', line: actual[x].endsWith(',') ? actual[x] : expected[x - diagonal] },
          previous: path,
        };
      }
      furthest.set(diagonal, path);
      if (path.x < actual.length || path.x - diagonal < expected.length) continue;
      const edits = [];
      for (; path.edit; path = path.previous) edits.push(path.edit);
      return edits.reverse();
    }
  }
}

const CONTEXT_LINES = 5;

/**
 * The edits as text, with long unchanged runs cut short.
 * @param {string[]} actual
 * @param {string[]} expected
 */
function diffLines(actual, expected) {
  const lines = [];
  let unchanged = [];
  let hasSkipped = false;
  for (const { sign, line } of editsBetween(actual, expected)) {
    if (sign === ' ') {
      unchanged.push(`  ${line}`);
      continue;
    }
    const skips = unchanged.length > CONTEXT_LINES + 2;
    lines.push(
      ...(skips ? [...unchanged.slice(0, CONTEXT_LINES), '...', unchanged.at(-1)] : unchanged),
      `${sign} ${line}`,
    );
    hasSkipped ||= skips;
    unchanged = [];
  }
  return { text: [...lines, ...unchanged.slice(0, CONTEXT_LINES)].join('\n'), hasSkipped };
}

module.exports = { diffLines };
