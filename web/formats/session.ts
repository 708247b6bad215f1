// What links and scenario files store. Format 1 is frozen: a field may be added, never changed or removed.

/** The runtimes that a stored program may name. */
export const RUNTIMES = ['node22', 'node24', 'node18', 'node10', 'browser'] as const;
export type Runtime = (typeof RUNTIMES)[number];

/** How `.js` files are read. `.cjs` and `.mjs` keep their meaning. */
export const MODULE_KINDS = ['cjs', 'esm'] as const;
export type ModuleKind = (typeof MODULE_KINDS)[number];

/** Names an event by what it is and where it comes from, because step numbers shift between releases. */
export interface Anchor {
  kind: string;
  /** With `start` and `end`, the event's source span. Absent for an event that has none, such as a phase change. */
  file?: string;
  start?: number;
  end?: number;
  /** How many events of the same kind and span came before. */
  occurrence: number;
}

/** An answer other than the usual one, to the timing question that `at` names. */
export interface Choice {
  at: Anchor;
  answer: number;
}

/** Something that the visitor did to the running program. */
export interface Input {
  /** Such as `click`, `request`, `signal` or `stdin`. */
  kind: string;
  /** Virtual time, in milliseconds. */
  time: number;
  target?: string;
  data?: string;
}

/** The simulated answer to a request for an outside URL. */
export interface Reply {
  url: string;
  status?: number;
  body?: string;
  /** In milliseconds. */
  latency?: number;
}

/** Everything that a run depends on. */
export interface Program {
  /** Text by relative path, in the order of the editor's tabs. */
  files: Record<string, string>;
  entry: string;
  /** Default: `node22`. */
  runtime?: Runtime;
  /** Default: as Node decides, from package.json and the syntax. */
  module?: ModuleKind;
  choices?: Choice[];
  inputs?: Input[];
  env?: Record<string, string>;
  replies?: Reply[];
  /** The body of the document, for the browser runtime. */
  html?: string;
}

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
export type Link = View & (({ scenario: string; program?: never } & Variant) | { program: Program; scenario?: never });

/** A remark pinned to one event of a lesson. */
export interface Note {
  at: Anchor;
  text: string;
}

/** What makes a scenario a lesson. */
export interface Lesson {
  question?: string;
  answer?: string;
  notes?: Note[];
  experiment?: string;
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
  lesson?: Lesson;
}
