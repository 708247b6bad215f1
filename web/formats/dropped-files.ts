// Files that someone opens or drops on the page, as one program.
import { FormatError } from './format-error.ts';
import { checkSourceSize, checkStoredSize } from './limits.ts';
import { readScenarioFile, scenarioProgram } from './scenario-file.ts';
import { pick, VIEW_FIELDS, type ProgramLink, type Scenario } from './session.ts';
import { quote, validateScenario } from './validate.ts';

const SCRIPT = /\.[cm]?js$/i;

/** Also as browsers number a second download: "scenario (1).json". */
const SCENARIO = /scenario[^/]*\.json$/i;

/** The text of a file. Throws `FormatError` unless it is UTF-8. */
export function decodeFile(name: string, bytes: ArrayBuffer | Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new FormatError('corrupt', `${quote(name)} is not UTF-8 text. Save it as UTF-8 and try again.`);
  }
}

const textOf = async (file: File) => decodeFile(file.name, await file.arrayBuffer());

/** The script that no other mentions, preferring the usual names of an entry. */
function guessEntry(files: Record<string, string>): string {
  const scripts = Object.keys(files).filter((name) => SCRIPT.test(name));
  if (scripts.length === 0) throw new FormatError('corrupt', 'Open a .js, .cjs or .mjs file, or a scenario file.');
  const isImported = (name: string) =>
    scripts.some((other) => other !== name && files[other].includes(`./${name.replace(SCRIPT, '')}`));
  const roots = scripts.filter((name) => !isImported(name));
  const candidates = roots.length > 0 ? roots : scripts;
  return candidates.find((name) => /^(main|index|app)\./i.test(name)) ?? candidates[0];
}

/** Reads scripts with their data files, or a scenario file with any files that lay beside it. */
export async function readDroppedFiles(dropped: Iterable<File>): Promise<ProgramLink> {
  const all = [...dropped];
  const isLoneJson = all.length === 1 && /\.json$/i.test(all[0].name);
  const scenarioFile = isLoneJson ? all[0] : all.find(({ name }) => SCENARIO.test(name));
  const sources = all.filter((file) => file !== scenarioFile);

  checkStoredSize('This scenario file', scenarioFile?.size ?? 0);
  checkSourceSize(
    sources.length,
    sources.reduce((sum, { size }) => sum + size, 0),
  );
  const files = Object.fromEntries(
    await Promise.all(sources.map(async (file) => [file.name, await textOf(file)] as const)),
  );

  const stored: Scenario = scenarioFile
    ? readScenarioFile(await textOf(scenarioFile))
    : { version: 1, entry: guessEntry(files) };
  const scenario =
    sources.length > 0 ? validateScenario('This program', { ...stored, files: { ...stored.files, ...files } }) : stored;
  return { program: scenarioProgram(scenario), ...pick(scenario, VIEW_FIELDS) };
}
