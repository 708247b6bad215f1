import type {
  Frame,
  Journey,
  ModuleKind,
  Progress,
  Result,
  RunInput,
  Runtime,
  Span,
  Timeline,
  Variable,
} from '../../engine/index.ts';

export type Files = RunInput['files'];

/** How far one press of Next or Previous goes. */
export const STRIDES = ['step', 'line', 'callback'] as const;
export type StrideName = (typeof STRIDES)[number];

/** A run as the views know it. */
export interface Recording {
  result: Result;
  timeline: Timeline;
  runtime: Runtime;
  /** The steps that can be visited, both included. */
  first: number;
  last: number;
}

/** A change that the player made to the visitor's files, and can take back. */
export interface Change {
  kind: ModuleKind | 'repaired' | 'removed';
  before: RunInput;
}

/** What the inspector shows: a chip with its parent, or the chain of callbacks behind an output line. */
export interface Selection {
  subject: 'chip' | 'output';
  /** The step that printed the line. */
  step?: number;
  /** Oldest first. */
  journeys: Journey[];
}

/** All that a player shows. It is never changed, only replaced. */
export interface PlayerState {
  program: RunInput;
  /** The file in the editor. */
  file: string;
  change?: Change;
  breakpoints: Pick<Span, 'file' | 'line'>[];

  /** The last run that parsed. */
  recording?: Recording;
  /** Whether `recording` is of an earlier text, because the current one could not be run. */
  stale: boolean;
  /** Whether a run of the current program is still to come. */
  busy: boolean;
  progress?: Progress;
  syntaxError?: { message: string; span: Span };
  failure?: { kind: 'download' | 'crashed' | 'oversized'; detail: string };

  step: number;
  frame?: Frame;
  /** How `frame` was reached from the one before. Only a stride is animated. */
  arrival: 'forward' | 'back' | 'jump';
  /** Absent until the rerun that finds them has answered. */
  variables?: Variable[];
  selection?: Selection;
  /** Whether a stored position named no step, so that a nearby one is shown. */
  displaced: boolean;

  playing: boolean;
  speed: number;
  stride: StrideName;
}

/** What a view can ask for. */
export type Intent =
  | { type: 'edit'; source: string }
  | { type: 'openFile'; name: string }
  | { type: 'addFile' }
  | { type: 'renameFile'; name: string }
  | { type: 'removeFile' }
  /** Replaces the open file's text with a cleaned one. */
  | { type: 'repair'; source: string }
  | { type: 'undo' }
  | { type: 'dismiss' }
  /** Without `files`, the files are rewritten for the module system where they need it. */
  | { type: 'switchModule'; module: ModuleKind; files?: Files }
  /** Changes any other input of the run: its runtime, its choices, what the visitor does to it. */
  | { type: 'configure'; settings: Partial<Omit<RunInput, 'files' | 'entry'>> }
  /** Changes what the visitor does to the program. The run is the same until then, so the step stays. */
  | { type: 'setInputs'; inputs: NonNullable<RunInput['inputs']> }
  | { type: 'retry' }
  | { type: 'stop' }
  | { type: 'keepGoing' }
  | { type: 'advance'; direction: 1 | -1 }
  /** A step outside the recording gives the nearest end. */
  | { type: 'seek'; step: number }
  /** Moves the last step that can be visited, keeping the run. Without `to`, it is the run's last. */
  | { type: 'extendRange'; to?: number }
  | { type: 'play' }
  | { type: 'pause' }
  | { type: 'setSpeed'; speed: number }
  | { type: 'setStride'; stride: StrideName }
  | { type: 'toggleBreakpoint'; file: string; line: number }
  | { type: 'selectChip'; id: number }
  | { type: 'explainOutput'; step: number }
  | { type: 'deselect' };

/** The state of a player that has just been given a program. */
export function initialState(program: RunInput): PlayerState {
  return {
    program,
    file: program.entry,
    breakpoints: [],
    stale: false,
    busy: false,
    step: 0,
    arrival: 'jump',
    displaced: false,
    playing: false,
    speed: 1,
    stride: 'step',
  };
}

/** The module system of a program whose file extensions leave the switch nothing to decide. */
export function fixedModule({ files, entry }: RunInput): ModuleKind | undefined {
  if (Object.keys(files).some((name) => name.endsWith('.js'))) return undefined;
  return entry.endsWith('.mjs') ? 'esm' : 'cjs';
}

/** The runtime of the run that is shown. */
export function runtimeOf({ program, recording }: PlayerState): Runtime {
  return recording?.runtime ?? program.runtime ?? 'node22';
}

/** The module system in force: the chosen one, or else the one that the run detected. */
export function moduleOf({ program, recording }: PlayerState): ModuleKind {
  return fixedModule(program) ?? program.module ?? recording?.result.module ?? 'cjs';
}

/** Whether the run's very last step is showing. */
export function isAtEnd({ recording, step }: PlayerState): boolean {
  return recording !== undefined && step >= recording.result.steps - 1;
}

/** How many writes are in view. The last step also shows those that came after recording stopped. */
export function printedCount(state: PlayerState): number {
  return (isAtEnd(state) ? state.recording?.result.output.length : state.frame?.printed) ?? 0;
}
