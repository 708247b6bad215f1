// The tables of String.prototype.normalize, read from the running Node.
import { changesOf, codePointsOf, codePointsWhere, packMap } from './packing.mjs';

/** Hangul syllables decompose by arithmetic. */
const HANGUL_SYLLABLE = /[\uAC00-\uD7A3]/;
const LOWEST_CLASS_MARK = '\u0334';
const HIGHEST_CLASS_MARK = '\u0345';

/**
 * @param {string} character
 * @param {'NFD' | 'NFKD'} form
 */
const decompose = (character, form) => (HANGUL_SYLLABLE.test(character) ? character : character.normalize(form));

/**
 * Whether canonical ordering swaps two marks.
 * @param {string} first
 * @param {string} second
 */
const swaps = (first, second) => (first + second).normalize('NFD') !== first + second;

/**
 * Ranks stand in for combining classes, as only their order matters.
 * @returns {[number, number[]][]}
 */
function combiningRanks() {
  const marks = codePointsWhere(
    (mark) => mark.normalize('NFD') === mark && (swaps(mark, LOWEST_CLASS_MARK) || swaps(HIGHEST_CLASS_MARK, mark)),
  );
  const ordered = [...String.fromCodePoint(...marks).normalize('NFD')];
  const classes = ordered.filter((mark, index) => index === 0 || swaps(mark, ordered[index - 1]));
  return marks.map((mark) => [mark, [classes.filter((other) => !swaps(other, String.fromCodePoint(mark))).length]]);
}

/**
 * Maps each composite to the two code points that compose to it.
 * @returns {[number, number[]][]}
 */
function compositions() {
  return changesOf((character) => decompose(character, 'NFD'))
    .filter(([composite, parts]) => String.fromCodePoint(...parts).normalize('NFC') === String.fromCodePoint(composite))
    .map(([composite, parts]) => {
      const base = codePointsOf(String.fromCodePoint(...parts.slice(0, -1)).normalize('NFC'));
      return [composite, [...base, ...parts.slice(-1)]];
    });
}

/** @param {string} character */
function compatibilityOnly(character) {
  const parts = decompose(character, 'NFKD');
  return parts === decompose(character, 'NFD') ? character : parts;
}

export const normalizationTables = () =>
  [
    changesOf((character) => decompose(character, 'NFD')),
    changesOf(compatibilityOnly),
    combiningRanks(),
    compositions(),
  ].map(packMap);
