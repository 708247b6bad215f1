// The text encoding that core/js/unicode/packed.hpp reads.

export const LAST_CODE_POINT = 0x10ffff;
const RADIX = 26;

/**
 * One number in base 26, lowest digit first. A capital letter ends it.
 * @param {number} number
 * @returns {string}
 */
function packNumber(number) {
  if (number < RADIX) return String.fromCharCode('A'.charCodeAt(0) + number);
  return String.fromCharCode('a'.charCodeAt(0) + (number % RADIX)) + packNumber(Math.floor(number / RADIX));
}

/**
 * A signed number, with its sign in the lowest bit.
 * @param {number} number
 */
const packSigned = (number) => packNumber(number < 0 ? -2 * number - 1 : 2 * number);

/**
 * The code points of a string.
 * @param {string} text
 */
export const codePointsOf = (text) => Array.from(text, (character) => Number(character.codePointAt(0)));

/**
 * Every code point whose one-character string satisfies `test`, ascending.
 * @param {(character: string) => boolean} test
 */
export function codePointsWhere(test) {
  const found = [];
  for (let codePoint = 0; codePoint <= LAST_CODE_POINT; codePoint++) {
    if (test(String.fromCodePoint(codePoint))) found.push(codePoint);
  }
  return found;
}

/**
 * A set, as the lengths of its alternating gaps and runs.
 * @param {number[]} codePoints ascending
 */
export function packSet(codePoints) {
  let packed = '';
  let end = 0;
  for (let index = 0; index < codePoints.length;) {
    const first = codePoints[index];
    let length = 1;
    while (codePoints[index + length] === first + length) length++;
    packed += packNumber(first - end) + packNumber(length);
    end = first + length;
    index += length;
  }
  return packed;
}

/**
 * A sequence, as its length and each element's distance from the one before.
 * @param {number[]} sequence
 * @param {number} origin what the first element is measured from
 */
export function packSequence(sequence, origin = 0) {
  const steps = sequence.map((element, index) => packSigned(element - (sequence[index - 1] ?? origin)));
  return packNumber(sequence.length) + steps.join('');
}

/**
 * A map from code points to sequences: each key's distance from the key before, then its sequence.
 * @param {[number, number[]][]} entries ascending by key
 */
export function packMap(entries) {
  return entries
    .map(([key, sequence], index) => packNumber(key - (entries[index - 1]?.[0] ?? 0)) + packSequence(sequence, key))
    .join('');
}

/**
 * The entries of every code point that `convert` changes.
 * @param {(character: string) => string} convert
 * @returns {[number, number[]][]}
 */
export function changesOf(convert) {
  return codePointsWhere((character) => convert(character) !== character).map((codePoint) => [
    codePoint,
    codePointsOf(convert(String.fromCodePoint(codePoint))),
  ]);
}
