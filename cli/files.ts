// The files that are named on the command line.
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { decodeFile } from '../web/formats/dropped-files.ts';
import { checkStoredSize } from '../web/formats/limits.ts';
import { readScenarioFile } from '../web/formats/scenario-file.ts';
import { filesOfFolder } from '../web/formats/scenario-folder.ts';
import type { Scenario } from '../web/formats/session.ts';
import { validateScenario } from '../web/formats/validate.ts';
import { Failure } from './command.ts';

/** The text of a UTF-8 file. */
export function readText(file: string): string {
  if (!existsSync(file)) throw new Failure(`${file} does not exist.`);
  if (statSync(file).isDirectory()) throw new Failure(`${file} is a folder, not a file.`);
  return decodeFile(file, readFileSync(file));
}

/** The files below `folder`, without hidden ones and links, by relative path. */
function* filesBelow(folder: string, prefix = ''): Generator<string> {
  for (const item of readdirSync(path.join(folder, prefix), { withFileTypes: true })) {
    if (item.name.startsWith('.') || item.name === 'node_modules') continue;
    if (item.isDirectory()) yield* filesBelow(folder, `${prefix}${item.name}/`);
    else if (item.isFile()) yield prefix + item.name;
  }
}

/** Reads a scenario file. One that lists no files gets those beside it, and their ES-module forms from esm/. */
export function loadScenario(file: string): Scenario {
  checkStoredSize('This scenario file', statSync(file).size);
  const scenario = readScenarioFile(readText(file));
  if (scenario.files) return scenario;

  const folder = path.dirname(realpathSync(file));
  const names = [...filesBelow(folder)].filter((name) => name !== path.basename(file));
  const sizeOf = (name: string) => statSync(path.join(folder, name)).size;
  checkStoredSize(
    'This scenario',
    names.reduce((sum, name) => sum + sizeOf(name), 0),
  );
  const texts = Object.fromEntries(names.map((name) => [name, readText(path.join(folder, name))]));
  return validateScenario('This scenario', { ...scenario, ...filesOfFolder(texts) });
}
