// A scenario as a folder: scenario.json, the program's files, and their ES-module forms in esm/.
import type { Scenario } from './session.ts';

/** The program's files and their ES-module forms, among the texts whose paths start with `folder`. */
export function filesOfFolder(texts: Record<string, string>, folder = '') {
  const files: Record<string, string> = {};
  const esmFiles: Record<string, string> = {};
  for (const [path, text] of Object.entries(texts)) {
    if (!path.startsWith(folder)) continue;
    const name = path.slice(folder.length);
    if (name.startsWith('esm/')) esmFiles[name.slice('esm/'.length)] = text;
    else if (name !== 'scenario.json' && name !== 'lesson.json') files[name] = text;
  }
  return { files, esmFiles };
}

/** A built-in scenario, whose scenario.json is among the texts. Its entry is its first file. */
export function readScenarioFolder(texts: Record<string, string>, folder = ''): Scenario {
  const scenario = JSON.parse(texts[`${folder}scenario.json`]) as Scenario;
  const { files, esmFiles } = filesOfFolder(texts, folder);
  return { ...scenario, files: { [scenario.entry]: '', ...files }, esmFiles };
}
