// The part of the real disk that a program may read. Nothing here writes.
import { existsSync, readdirSync, readFileSync, realpathSync, statSync, type Dirent } from 'node:fs';
import path from 'node:path';
import { Failure } from './command.ts';

const MAX_FILE_BYTES = 64_000_000;

/** Undefined where the path is missing, unreadable or a loop of links. */
function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

const contains = (folder: string, file: string) => (file + path.sep).startsWith(path.join(folder, path.sep));

/** `folder`, its parent, and so on up. */
export function ancestry(folder: string): string[] {
  const parent = path.dirname(folder);
  return parent === folder ? [folder] : [folder, ...ancestry(parent)];
}

/** The entry's package, or with none its folder, and the node_modules that Node would search. */
function readableFolders(entry: string): string[] {
  const folders = ancestry(path.dirname(entry));
  const home = folders.find((folder) => existsSync(path.join(folder, 'package.json'))) ?? folders[0];
  const dependencies = folders
    .flatMap((folder) => attempt(() => realpathSync.native(path.join(folder, 'node_modules'))) ?? [])
    // A link may lead to a shared node_modules, but its name alone opens up nothing else.
    .filter((folder) => path.basename(folder) === 'node_modules');
  return [home, ...dependencies];
}

/** Adds standard input to what a program can read. The engine finds it at /dev/stdin. */
export function withInput(readFile: Disk['readFile'], input: () => Uint8Array | undefined): Disk['readFile'] {
  return (file) => (file === '/dev/stdin' ? input() : (readFile(file) ?? (file === '/dev' ? 'directory' : undefined)));
}

/** Answers the engine's reads. To the program, whatever it may not read does not exist. */
export class Disk {
  /** The files that were read, by the path that was asked for. */
  readonly filesRead = new Map<string, Uint8Array>();
  readonly #readable: string[];
  /** Folders that exist for the program only because they lead to the readable ones or to its working directory. */
  readonly #waypoints: Set<string>;

  /** `entry` and `cwd` are real paths. */
  constructor(entry: string, cwd: string) {
    this.#readable = readableFolders(entry);
    this.#waypoints = new Set([cwd, ...this.#readable].flatMap(ancestry));
  }

  readFile = (file: string): Uint8Array | 'directory' | undefined => {
    if (this.#waypoints.has(file)) return 'directory';
    const real = this.#resolve(file);
    const stats = real === undefined ? undefined : statSync(real);
    if (stats?.isDirectory()) return 'directory';
    // Reading a pipe or a device could block for ever.
    if (real === undefined || !stats?.isFile()) return undefined;
    if (stats.size > MAX_FILE_BYTES) throw new Failure(`${file} is too large: the limit is 64 MB a file.`);
    const bytes = attempt(() => readFileSync(real));
    if (bytes) this.filesRead.set(file, bytes);
    return bytes;
  };

  listDirectory = (folder: string): string[] | undefined => {
    const real = this.#waypoints.has(folder) ? folder : this.#resolve(folder);
    if (real === undefined) return undefined;
    const isOpen = this.#isReadable(real);
    const isVisible = (item: Dirent) => {
      const file = path.join(real, item.name);
      return item.isSymbolicLink() ? this.#resolve(file) !== undefined : isOpen || this.#waypoints.has(file);
    };
    const items = attempt(() => readdirSync(real, { withFileTypes: true }));
    return items?.filter(isVisible).map(({ name }) => name);
  };

  /** The real path of `file`, if that is readable once every link has been followed. */
  #resolve(file: string): string | undefined {
    const real = attempt(() => realpathSync.native(file));
    return real !== undefined && this.#isReadable(real) ? real : undefined;
  }

  #isReadable(real: string): boolean {
    return this.#readable.some((folder) => contains(folder, real));
  }
}
