// Where things are on this machine.
import { existsSync, readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

/** The checkout. */
export const root = path.resolve(fileURLToPath(import.meta.url), '../../..');

/** What all of a user's checkouts share: environments and compiled objects. */
export const userCache =
  process.env.LOOPLINE_CACHE ?? path.join(process.env.XDG_CACHE_HOME ?? path.join(homedir(), '.cache'), 'loopline');

/** A failure whose message says all that the user needs, with no stack. */
export class SetupError extends Error {}

/**
 * The path of the first of `names` that is on PATH.
 * @param {string[]} names
 */
export function findProgram(names) {
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  return names.flatMap((name) => folders.map((folder) => path.resolve(folder, name))).find(existsSync);
}

/**
 * The files below `folders` of the checkout whose path matches `pattern`, relative to the checkout and sorted.
 * @param {string[]} folders @param {RegExp} pattern
 */
export function sourceFiles(folders, pattern) {
  return folders
    .filter((folder) => existsSync(path.join(root, folder)))
    .flatMap((folder) =>
      readdirSync(path.join(root, folder), { recursive: true, encoding: 'utf8' }).map((name) =>
        path.join(folder, name),
      ),
    )
    .filter((file) => pattern.test(file))
    .sort();
}
