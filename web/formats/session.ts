// What links and scenario files store. Format 1 is frozen: a field may be added, never changed or removed.

import type { Anchor } from '../engine/frame.ts';
import type { ModuleKind, RunInput, Runtime } from '../engine/input.ts';

export type { Anchor, ModuleKind, Runtime };

export const RUNTIMES: readonly Runtime[] = ['node22', 'node24', 'node18', 'node10', 'browser'];

export const MODULE_KINDS: readonly ModuleKind[] = ['cjs', 'esm'];

/** The fields of a run's input that are stored. The rest belong to whoever runs it. */
export const PROGRAM_FIELDS = [
  'files',
  'entry',
  'runtime',
  'module',
  'choices',
  'inputs',
  'env',
  'replies',
  'html',
] as const;

export const VIEW_FIELDS = ['position', 'compare', 'puzzle'] as const;

/** Everything that a shared run depends on. */
export type Program = Pick<RunInput, (typeof PROGRAM_FIELDS)[number]>;

/** The part of a program that a viewer can switch without editing it. */
export type Variant = Pick<Program, 'runtime' | 'module'>;

/** How a program is being looked at. */
export interface View {
  /** The current step. */
  position?: Anchor;
  /** Shows the program a second time beside the first, with these settings. */
  compare?: Variant;
  /** Hides the output until the viewer has predicted it. */
  puzzle?: boolean;
}

/** What a link holds: a built-in scenario by its permanent id, or a whole program. */
export type Link = ScenarioLink | ProgramLink;

export interface ScenarioLink extends View, Variant, Pick<Program, 'choices'> {
  scenario: string;
  program?: never;
}

export interface ProgramLink extends View {
  program: Program;
  scenario?: never;
}

/** The contents of a scenario.json. */
export interface Scenario extends Omit<Program, 'files'>, View {
  version: 1;
  /** Permanent: links name it. Titles and folders may change. */
  id?: string;
  topic?: number;
  title?: string;
  summary?: string;
  /** Whether real runs print more than one order. */
  race?: boolean;
  /** Absent when the files lie beside scenario.json. */
  files?: Record<string, string>;
  /** The ES-module text of the files that differ. In a folder, these are the files in `esm/`. */
  esmFiles?: Record<string, string>;
}

/** The named fields of `source` that are set, in the order given. */
export function pick<T extends object, Key extends keyof T>(source: T, fields: readonly Key[]): Pick<T, Key> {
  const entries = fields.filter((field) => source[field] !== undefined).map((field) => [field, source[field]]);
  return Object.fromEntries(entries);
}

/** The variant that a list of runtimes and module kinds names. It does not check them. */
export function variantOf(names: string[]): Variant {
  return Object.fromEntries(
    names.map((name) => [MODULE_KINDS.includes(name as ModuleKind) ? 'module' : 'runtime', name]),
  );
}
