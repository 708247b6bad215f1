import type { RunInput } from '../../engine/index.ts';
import type { Files } from './player-state.ts';

const FILE_NAME = /^(?!.*(?:^|\/)\.{1,2}(?:\/|$))[^/\\:]+(?:\/[^/\\:]+)*$/;

/** Whether two programs have the same files with the same text. */
export function sameFiles(a: Files, b: Files): boolean {
  const names = Object.keys(a);
  return names.length === Object.keys(b).length && names.every((name) => a[name] === b[name]);
}

/** The program with other files. Its timing choices go, since they answer questions of the old text. */
export function withFiles({ choices: _choices, ...program }: RunInput, files: Files): RunInput {
  return { ...program, files };
}

/** The program with one file's text set. */
export function withFile(program: RunInput, name: string, source: string): RunInput {
  return withFiles(program, { ...program.files, [name]: source });
}

/** The program without one of its files. */
export function withoutFile(program: RunInput, name: string): RunInput {
  return withFiles(program, Object.fromEntries(Object.entries(program.files).filter(([other]) => other !== name)));
}

/** The program with a file renamed, in the same place among the tabs. */
export function withFileRenamed(program: RunInput, from: string, to: string): RunInput {
  const rename = (name: string) => (name === from ? to : name);
  const files = Object.fromEntries(Object.entries(program.files).map(([name, source]) => [rename(name), source]));
  return { ...withFiles(program, files), entry: rename(program.entry) };
}

/** Whether a name is a relative path that no file has yet. */
export function isFreeFileName(files: Files, name: string): boolean {
  return FILE_NAME.test(name) && !(name in files);
}

/** A name for a new file. */
export function newFileName(files: Files): string {
  let name = 'module.js';
  for (let number = 2; name in files; number++) name = `module${number}.js`;
  return name;
}

/** Whether any file has a word that differs between the module systems, so that the rewriter is worth loading. */
export function mayNeedRewrite(files: Files): boolean {
  return Object.values(files).some((source) =>
    /\b(?:require|exports?|import|await|__filename|__dirname)\b/.test(source),
  );
}
