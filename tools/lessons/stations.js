// The built-in scenarios with their lessons, read from scenarios/ in the order of the line.
/** @import { Scenario } from '../../web/formats/session.ts' */
/** @import { Lesson, LessonTexts } from '../../web/learn/lesson.ts' */
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import line from '../../scenarios/line.json' with { type: 'json' };
import { readScenarioFolder } from '../../web/formats/scenario-folder.ts';
import { root } from '../setup/machine.js';

/** @typedef {{ id: string, group: string, folder: string, scenario: Scenario, lesson: Lesson }} Station */

export const SCENARIOS = path.join(root, 'scenarios');
const TEXTS = path.join(root, 'web/learn/text');

/** @param {string} folder */
function readFolder(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map((file) => path.join(file.parentPath, file.name));
  return Object.fromEntries(paths.map((file) => [path.relative(folder, file), readFileSync(file, 'utf8')]));
}

/** @returns {Station[]} */
export function readStations() {
  return Object.entries(line).flatMap(([group, ids]) =>
    ids.map((id) => {
      const folder = path.join(SCENARIOS, id);
      const texts = readFolder(folder);
      return { id, group, folder, scenario: readScenarioFolder(texts), lesson: JSON.parse(texts['lesson.json']) };
    }),
  );
}

/** The lessons' words, by language. @returns {Record<string, LessonTexts>} */
export function readLessonTexts() {
  const read = (/** @type {string} */ file) => JSON.parse(readFileSync(path.join(TEXTS, file), 'utf8'));
  return Object.fromEntries(readdirSync(TEXTS).map((file) => [path.basename(file, '.json'), read(file)]));
}
