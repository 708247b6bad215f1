// From FILE and the common options to a run.
import { readFileSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { isatty } from 'node:tty';
import { CLI_BUDGET, WORK_PER_SECOND, type RunInput } from '../web/engine/input.ts';
import type { SimulationOptions } from '../web/engine/simulator.ts';
import { MODULE_KINDS, pick, RUNTIMES, VIEW_FIELDS, type Variant, type View } from '../web/formats/session.ts';
import { Failure, oneOf, type Invocation, type Option } from './command.ts';
import { Disk, withInput } from './disk.ts';

/** The options of every command that simulates. */
export const SIMULATION_OPTIONS: Record<string, Option> = {
  runtime: { value: 'NAME', help: `${RUNTIMES.join(', ')} (default: node22)` },
  module: { value: 'cjs|esm', help: 'How .js files are read (default: as Node decides)' },
  budget: { value: 'N', help: `Stop after about N seconds' worth of work (default: ${CLI_BUDGET / WORK_PER_SECOND})` },
};

/** The options of every command that takes one program. */
export const PROGRAM_OPTIONS: Record<string, Option> = {
  ...SIMULATION_OPTIONS,
  choices: { value: 'VALUE', help: 'Replay one outcome of a race' },
};

export function chosenVariant(options: Invocation['options']): Variant {
  const runtime = oneOf('--runtime', options.runtime, RUNTIMES);
  const module = oneOf('--module', options.module, MODULE_KINDS);
  return pick({ runtime, module }, ['runtime', 'module']);
}

export function budgetOf({ options }: Invocation): number {
  if (options.budget === undefined) return CLI_BUDGET;
  const seconds = Number(options.budget);
  if (!(seconds > 0 && seconds <= 1e6))
    throw new Failure(`--budget must be a number from above 0 to 1000000, not "${options.budget}".`);
  return Math.ceil(seconds * WORK_PER_SECOND);
}

/** A program that is ready to start, any number of times. */
export interface OpenProgram {
  input: RunInput;
  hooks: SimulationOptions;
  /** What a scenario file says about viewing it. */
  view: View;
  /** Absent for a scenario, which holds its own files. */
  disk?: Disk;
}

/** The real path of the file that `node FILE` would run, or of a folder's scenario. */
function locate(file: string): string {
  const candidates = [file, `${file}.js`, path.join(file, 'scenario.json'), path.join(file, 'index.js')];
  const isFile = (candidate: string) => {
    try {
      return statSync(candidate).isFile();
    } catch {
      return false;
    }
  };
  const found = candidates.find(isFile);
  if (found === undefined) throw new Failure(`There is no file ${file}.`);
  return realpathSync.native(found);
}

/** Read only when the program asks, because a caller may leave the pipe open without ever writing to it. */
function pipedInput(): () => Uint8Array | undefined {
  let bytes: Uint8Array | undefined;
  return () => (bytes ??= isatty(0) ? undefined : readFileSync(0));
}

/** Opens the script or scenario that is the invocation's first operand. */
export async function openProgram(invocation: Invocation): Promise<OpenProgram> {
  const variant = chosenVariant(invocation.options);
  const settings = { ...pick(invocation.options, ['choices']), budget: budgetOf(invocation), args: invocation.rest };
  const entry = locate(invocation.operands[0]);

  if (/\.json$/i.test(entry)) {
    const [{ loadScenario }, { scenarioProgram }] = await Promise.all([
      import('./files.ts'),
      import('../web/formats/scenario-file.ts'),
    ]);
    const scenario = loadScenario(entry);
    return {
      input: { ...scenarioProgram(scenario, variant), ...settings },
      hooks: {},
      view: pick(scenario, VIEW_FIELDS),
    };
  }

  const cwd = realpathSync.native('.');
  const disk = new Disk(entry, cwd);
  const stdin = pipedInput();
  const hooks: SimulationOptions = {
    readFile: withInput(disk.readFile, stdin),
    listDirectory: disk.listDirectory,
  };
  return { input: { files: {}, entry, cwd, ...variant, ...settings }, hooks, view: {}, disk };
}
