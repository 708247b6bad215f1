// The weights behind String.prototype.localeCompare, ranked by the running Node's en-US collator.
import { codePointsWhere, packMap } from './packing.mjs';

/** Latin, Greek, Cyrillic, Armenian, Hebrew, Arabic, kana, punctuation, symbols and emoji. */
const COVERED = /[[\uFE00-\uFE0F\0-\u06FF\u1E00-\u27BF\u3000-\u30FF\uFB00-\uFB06\u{1F300}-\u{1FAFF}]&&\p{Assigned}]/v;
/** Letters that sort as two, although they do not decompose. */
const LIGATURES = new Map(Object.entries({ ß: 'ss', ẞ: 'SS', æ: 'ae', Æ: 'AE', œ: 'oe', Œ: 'OE' }));
/** The accent weight of a letter such as ø, which is above that of every combining mark. */
const BUILT_IN_ACCENT = 500;
/** Added to the variant weight of a capital. core/js/unicode/collator.cpp relies on it. */
const CAPITAL = 64;

const [byLetter, byAccent, byVariant] = /** @type {const} */ (['base', 'accent', 'variant']).map(
  (sensitivity) => new Intl.Collator('en-US', { sensitivity }).compare,
);

/**
 * Cuts a sorted list where neighbours differ.
 * @param {string[]} sorted
 * @param {(left: string, right: string) => number} compare
 */
function runs(sorted, compare) {
  const starts = [...sorted.keys()].filter((index) => index === 0 || compare(sorted[index - 1], sorted[index]) !== 0);
  return starts.map((start, index) => sorted.slice(start, starts[index + 1]));
}

/**
 * For each character, its collation elements as [letter, accent, variant] weights.
 * @param {string[]} characters
 */
function rank(characters) {
  /** @type {Map<string, number[][]>} */
  const elements = new Map();
  runs(characters.toSorted(byVariant), byLetter).forEach((sameLetter, letter) => {
    runs(sameLetter, byAccent).forEach((sameAccent, accent) => {
      runs(sameAccent, byVariant).forEach((same, variant) => {
        for (const character of same) {
          const weight = 1 + variant + (/\p{Uppercase}/u.test(character) ? CAPITAL : 0);
          const mark = accent > 0 ? [[0, accent + (letter > 0 ? BUILT_IN_ACCENT : 1), 1]] : [];
          elements.set(character, letter > 0 ? [[letter, 1, weight], ...mark] : mark);
        }
      });
    });
  });
  return elements;
}

export function collationTables() {
  const codePoints = codePointsWhere(
    (character) => COVERED.test(character) && character.normalize('NFD') === character,
  );
  const elements = rank(codePoints.map((codePoint) => String.fromCodePoint(codePoint)));

  /** @param {string} character */
  function weights(character) {
    const spelled = LIGATURES.get(character) ?? character.normalize('NFKD');
    if (spelled.length <= character.length || byLetter(spelled, character) !== 0) return elements.get(character) ?? [];
    const parts = [...spelled].flatMap((part) => elements.get(part) ?? []);
    const mark = byAccent(spelled, character) === 0 ? [] : [[0, BUILT_IN_ACCENT, 1]];
    return parts.map(([letter, accent, variant]) => [letter, accent, variant + 1]).toSpliced(1, 0, ...mark);
  }

  // A character that is ignored has one element of zeros, as an empty entry would read as a missing one.
  const entry = (/** @type {number} */ codePoint) => weights(String.fromCodePoint(codePoint)).flat();
  return [
    packMap(codePoints.map((codePoint) => [codePoint, entry(codePoint).length > 0 ? entry(codePoint) : [0, 0, 0]])),
  ];
}
