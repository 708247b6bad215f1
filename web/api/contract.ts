// The types of the package's `simulate`. They are public: see docs/api.md.
import type { Frame } from '../engine/frame.ts';
import type { Ending, Output } from '../engine/result.ts';
import type { Program, Variant } from '../formats/session.ts';

export type { Ending, Frame, Output, Program };

export interface SimulateOptions extends Variant {
  /** Stops the run after about this many seconds' worth of work. Default: 10. */
  budget?: number;
}

/** One step: all that the page shows for it, and its two sentences in English. */
export interface Step extends Frame {
  headline: string;
  reason: string;
}

export interface Simulated {
  stdout: string;
  stderr: string;
  /** Null unless the process ended; `ending` then says why it did not. */
  exitCode: number | null;
  ending: Ending;
  /** Each write in order, with the step and the queue that it came from. */
  output: Output[];
  /** How many steps were recorded. */
  steps: number;
  /** The step at `index`, from 0 to `steps - 1`. */
  step(index: number): Promise<Step>;
}

/** Runs one file's text, or a program of several files, on a simulated runtime. */
export type Simulate = (program: string | Program, options?: SimulateOptions) => Promise<Simulated>;
