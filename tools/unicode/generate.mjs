// Regenerates the engine's Unicode data. Run it with the Node whose behaviour the engine follows.
import { mkdirSync, writeFileSync } from 'node:fs';
import { caseTables, identifierTables } from './characters.mjs';
import { collationTables } from './collation.mjs';
import { normalizationTables } from './normalization.mjs';
import { propertyNames, propertyResources } from './properties.mjs';

const engine = new URL('../../core/js/', import.meta.url);
const credit = `Made by tools/unicode/generate.mjs from Unicode ${process.versions.unicode} data, (c) Unicode, Inc., Unicode License v3.`;

/**
 * @param {string} path relative to core/js
 * @param {string[]} lines
 */
function write(path, lines) {
  const file = new URL(path, engine);
  mkdirSync(new URL('.', file), { recursive: true });
  writeFileSync(file, lines.join('\n') + '\n');
}

/**
 * Writes C++ string constants.
 * @param {string} name
 * @param {Record<string, string>} tables
 */
function writeCompiled(name, tables) {
  const constants = Object.entries(tables).map(([table, text]) => {
    const literals = (text.match(/.{1,112}/g) ?? []).map((line) => `    "${line}"`);
    return `\nconstexpr std::string_view packed_${table} =\n${literals.join('\n')};`;
  });
  write(`unicode/generated/${name}.inc`, [`// ${credit}`, ...constants]);
}

writeCompiled('identifier', identifierTables());
writeCompiled('case', caseTables());
writeCompiled('property_names', propertyNames());

const resources = { ...propertyResources(), normalization: normalizationTables(), collation: collationTables() };
for (const [name, tables] of Object.entries(resources)) {
  write(`resources/unicode/${name}.txt`, [credit, ...tables]);
}
