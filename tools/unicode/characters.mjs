// The small tables that are compiled into the engine, read from the running Node.
import { changesOf, codePointsOf, codePointsWhere, packMap, packSet } from './packing.mjs';

/** @param {RegExp} pattern */
const matching = (pattern) => codePointsWhere((character) => pattern.test(character));

/**
 * Maps each code point to the lowest one that /iu takes for the same letter.
 * @returns {[number, number[]][]}
 */
function caseFolding() {
  const letters = matching(/[\p{Cased}\p{Changes_When_Casemapped}\p{Changes_When_Casefolded}]/u);
  const text = String.fromCodePoint(...letters);
  return letters.flatMap((letter) => {
    const lowest = codePointsOf(String(new RegExp(`\\u{${letter.toString(16)}}`, 'iu').exec(text)));
    return lowest[0] === letter ? [] : [[letter, lowest]];
  });
}

export const identifierTables = () => ({
  id_start: packSet(matching(/\p{ID_Start}/u)),
  id_continue_only: packSet(matching(/(?!\p{ID_Start})\p{ID_Continue}/u)),
});

export const caseTables = () => ({
  uppercase: packMap(changesOf((character) => character.toUpperCase())),
  lowercase: packMap(changesOf((character) => character.toLowerCase())),
  folding: packMap(caseFolding()),
  cased: packSet(matching(/\p{Cased}/u)),
  case_ignorable: packSet(matching(/\p{Case_Ignorable}/u)),
});
