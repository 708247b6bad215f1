// A scenario as a folder: scenario.json, the program's files, and their ES-module forms in esm/.
import type { Scenario } from './session.ts';

/** The scenario that these texts make, of those whose paths start with `folder`. Its entry is its first file. */
export function readScenarioFolder(texts: Record<string, string>, folder = ''): Scenario {
  const scenario = JSON.parse(texts[`${folder}scenario.json`]) as Scenario;
  const files: Record<string, string> = { [scenario.entry]: '' };
  const esmFiles: Record<string, string> = {};
  for (const [path, text] of Object.entries(texts)) {
    if (!path.startsWith(folder)) continue;
    const name = path.slice(folder.length);
    if (name.startsWith('esm/')) esmFiles[name.slice('esm/'.length)] = text;
    else if (name !== 'scenario.json' && name !== 'lesson.json') files[name] = text;
  }
  return { ...scenario, files, esmFiles };
}
