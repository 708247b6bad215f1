// The sets behind \p{…}. Node cannot list their names or strings, so they come from packages.
import { createRequire } from 'node:module';
import { codePointsOf, packSequence, packSet } from './packing.mjs';

const require = createRequire(import.meta.url);
/** @type {Map<string, string[]>} */
const valuesByProperty = require('regenerate-unicode-properties');
/** @type {Map<string, string>} */
const propertyAliases = require('unicode-property-aliases-ecmascript');
/** @type {Map<string, Map<string, string>>} */
const valueAliases = require('unicode-match-property-value-ecmascript/data/mappings.js');

/** @param {string} property */
const valuesOf = (property) => valuesByProperty.get(property) ?? [];

/**
 * The spellings of each value of a property: commas between aliases, spaces between values.
 * @param {string} property
 */
function names(property) {
  const aliases = [...(valueAliases.get(property) ?? propertyAliases)];
  const spellings = (/** @type {string} */ value) =>
    new Set([value, ...aliases.filter(([, canonical]) => canonical === value).map(([alias]) => alias)]);
  return valuesOf(property)
    .map((value) => [...spellings(value)].join())
    .join(' ');
}

/**
 * For each value of a property, a table of its code points and a table of its strings.
 * @param {string} property
 * @param {string} order the property whose names give the order
 */
function tables(property, order = property) {
  return valuesOf(order).flatMap((value) => {
    /** @type {{ characters: { toArray(): number[] }, strings?: string[] }} */
    const { characters, strings = [] } = require(`regenerate-unicode-properties/${property}/${value}.js`);
    return [packSet(characters.toArray()), strings.map((text) => packSequence(codePointsOf(text))).join('')];
  });
}

export const propertyNames = () => ({
  category_names: names('General_Category'),
  binary_names: names('Binary_Property'),
  script_names: names('Script'),
  emoji_names: names('Property_of_Strings'),
});

export const propertyResources = () => ({
  categories: tables('General_Category'),
  'binary-properties': tables('Binary_Property'),
  scripts: tables('Script'),
  'script-extensions': tables('Script_Extensions', 'Script'),
  emoji: tables('Property_of_Strings'),
});
