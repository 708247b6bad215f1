// The corpus: small programs, each beside a record of what real runtimes printed. See docs/contributing.md.
import { execFile } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

/**
 * @typedef {object} Case
 * @property {string} source A lone file, or a folder that holds a main file.
 * @property {string} entry The name of the file to run.
 * @property {string} recordFile
 *
 * @typedef {{ stdout: string, exit: number | string }} Outcome
 * @typedef {Record<string, { version: string, outcomes: (Outcome & { count: number })[] }>} CaseRecord
 */

const SCRIPT = /\.[cm]?js$/;

/**
 * The cases at or below `target`.
 * @param {string} target @returns {Case[]}
 */
export function findCases(target) {
  const source = path.resolve(target);
  if (statSync(source).isFile()) {
    if (!SCRIPT.test(source) || source.endsWith('.test.js')) return [];
    return [{ source, entry: path.basename(source), recordFile: source.replace(SCRIPT, '.expected.json') }];
  }
  const names = readdirSync(source).sort();
  const entry = names.find((name) => name.replace(SCRIPT, '') === 'main');
  if (entry) return [{ source, entry, recordFile: `${source}.expected.json` }];
  return names.flatMap((name) => findCases(path.join(source, name)));
}

/** @param {Case} testCase @returns {CaseRecord} */
export function readRecord({ recordFile }) {
  return existsSync(recordFile) ? JSON.parse(readFileSync(recordFile, 'utf8')) : {};
}

/**
 * Calls `action` with a scratch copy of the case, where it is in no package and may write files.
 * @template T @param {Case} testCase @param {(folder: string) => Promise<T>} action
 */
export async function inScratchCopy({ source, entry }, action) {
  const folder = realpathSync(mkdtempSync(path.join(tmpdir(), 'case-')));
  try {
    cpSync(source, statSync(source).isFile() ? path.join(folder, entry) : folder, { recursive: true });
    return await action(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/**
 * Runs a process to its end, however it exits.
 * @param {string} command @param {string[]} args
 * @param {{ cwd?: string, env?: NodeJS.ProcessEnv, input?: string | Uint8Array }} options
 * @returns {Promise<Outcome & { stderr: string }>}
 */
export function runProcess(command, args, { input = '', ...options } = {}) {
  return new Promise((resolve) => {
    const limits = { timeout: 120_000, maxBuffer: 1 << 28 };
    const child = execFile(command, args, { ...limits, ...options }, (error, stdout, stderr) => {
      resolve({ stdout, stderr, exit: error?.code ?? error?.signal ?? 0 });
    });
    // The process may end without reading its input.
    child.stdin?.on('error', () => {}).end(input);
  });
}

/** @param {Outcome} a @param {Outcome} b */
export const sameOutcome = (a, b) => a.stdout === b.stdout && a.exit === b.exit;
