import path from 'node:path';
import { decodeFile } from '../../web/formats/dropped-files.ts';
import { checkSourceSize } from '../../web/formats/limits.ts';
import { encodeLink } from '../../web/formats/link.ts';
import { pick, PROGRAM_FIELDS, type Program } from '../../web/formats/session.ts';
import { Failure, type Command } from '../command.ts';
import { ancestry, type Disk } from '../disk.ts';
import { loadSimulator } from '../engine.ts';
import { openProgram, PROGRAM_OPTIONS, type OpenProgram } from '../program.ts';
import { DEFAULT_PORT } from '../site-server.ts';

const DEFAULT_BASE = `http://127.0.0.1:${DEFAULT_PORT}/`;

function baseUrl(base: string): URL {
  if (!/^https?:\/\//i.test(base) || !URL.canParse(base)) {
    throw new Failure(`--base must be an address such as https://example.org/loopline/, not "${base}".`);
  }
  return new URL(base);
}

/** The files that the program reads, which are found by running it. */
async function filesUsed({ input }: OpenProgram, disk: Disk): Promise<Map<string, string>> {
  checkSourceSize(1, disk.readFile(input.entry)?.length ?? 0);
  const { readFile, listDirectory } = disk;
  const simulator = await loadSimulator();
  const { exitCode } = await simulator.start({ ...input, trace: false }, { readFile, listDirectory }).run();

  const isPackaged = (file: string) =>
    path.relative(path.dirname(input.entry), file).split(path.sep).includes('node_modules');
  const packaged = [...disk.filesRead.keys()].find(isPackaged);
  if (packaged)
    throw new Failure(`The program loads ${path.relative('.', packaged)}. A link cannot hold npm packages.`);
  if (exitCode !== 0)
    console.error('The program did not finish cleanly. The link holds the files that it had read by then.');
  return new Map([...disk.filesRead].map(([file, bytes]) => [file, decodeFile(file, bytes)]));
}

/** Drops a package.json that the program does not itself use, and returns the module kind that it set. */
function dropManifest(files: Map<string, string>): Program['module'] {
  const manifests = [...files.keys()].filter((file) => path.basename(file) === 'package.json');
  const isUsed = [...files].some(
    ([file, text]) => !manifests.includes(file) && /package(\.json)?['"`]|['"]#\w/.test(text),
  );
  if (manifests.length !== 1 || isUsed) return undefined;
  const type = /"type"\s*:\s*"(module|commonjs)"/.exec(files.get(manifests[0]) ?? '')?.[1];
  files.delete(manifests[0]);
  return type === undefined ? undefined : type === 'module' ? 'esm' : 'cjs';
}

async function sharedProgram(program: OpenProgram): Promise<Program> {
  const { input, disk } = program;
  if (!disk) return input;

  const used = await filesUsed(program, disk);
  const module = dropManifest(used);
  const isBelow = (folder: string) => [...used.keys()].every((file) => ancestry(file).includes(folder));
  const top = ancestry(path.dirname(input.entry)).find(isBelow) ?? '/';
  const files = Object.fromEntries([...used].map(([file, text]) => [path.relative(top, file), text]));

  // Data files may be private, so they are never shared without a word.
  const data = Object.keys(files).filter((name) => !/\.[cm]?js$/.test(name));
  if (data.length > 0) console.error(`The link also holds ${data.join(', ')}.`);
  return pick({ module, ...input, files, entry: path.relative(top, input.entry) }, PROGRAM_FIELDS);
}

export default {
  summary: 'Prints a link that opens the program, with the files it reads, in the page.',
  operands: ['FILE'],
  options: { ...PROGRAM_OPTIONS, base: { value: 'URL', help: `Where the page is (default: ${DEFAULT_BASE})` } },

  async run(invocation) {
    const url = baseUrl(invocation.options.base ?? DEFAULT_BASE);
    const program = await openProgram(invocation);
    url.hash = await encodeLink({ program: await sharedProgram(program), ...program.view });
    if (invocation.rest.length > 0) console.error("The link does not hold the program's arguments.");
    console.log(url.href);
    return 0;
  },
} satisfies Command;
