/** What core/analysis finds out: a program's outcomes, why one line precedes another, and where two runs part. */

import type { Chip, Narration } from './frame.ts';

/** In milliseconds. */
export const DEFAULT_JITTER = 2;

export interface SearchOptions {
  /** How many milliseconds a run may stall, beyond the ordinary costs, and still count as ordinary. */
  jitter?: number;
  /** The work allowed for all runs together. Default: the run's budget. */
  budget?: number;
  /** With `false`, every combination of answers is run. It is there to test merging against. */
  merges?: boolean;
}

/**
 * `guaranteed`: no timing changes the output. `timing`: one output, unless something stalls for longer than the jitter.
 * `race`: several outputs in ordinary runs. `unknown`: one or none so far, and the search is incomplete.
 */
export type Verdict = 'guaranteed' | 'timing' | 'race' | 'unknown';

export interface Outcome {
  stdout: string;
  /** Null if the process never ends. */
  exit: number | null;
  /** As `RunInput.choices`, gives this outcome. Empty for the usual run. */
  choices: string;
  /** The lines of `stdout`, from 0, that another outcome lacks or has in another order. */
  movable: number[];
}

export interface Outcomes {
  verdict: Verdict;
  /** Whether `outcomes` has every output of an ordinary run. */
  complete: boolean;
  /**
   * Why it may not: the `budget` ran out, the list of `outcomes` is full, the program draws `random` numbers, the loop
   * was too `crowded` to follow, threads `shared` memory, or a run was `stopped` by a limit or by something that is not simulated.
   */
  shortfall?: 'budget' | 'outcomes' | 'random' | 'crowded' | 'shared' | 'stopped';
  /**
   * What the verdict leaves aside. `readings`: the program prints readings of the clock. `clock`: it acts on them.
   * `stderr`: runs with the same stdout differ in stderr, or in how the two interleave.
   */
  caveats: ('readings' | 'clock' | 'stderr')[];
  jitter: number;
  /** How many runs the search took. */
  runs: number;
  /** With the verdict `timing`, an output that a longer stall gives, if one was found. */
  stalled?: Outcome;
  /** The usual one first. */
  outcomes: Outcome[];
}

export interface PrintedLine {
  text: string;
  /** Absent if it was printed after recording had stopped. */
  step?: number;
}

/** The moment at which the order of two callbacks was settled. The rivals are those two, or callbacks that led to them. */
export interface Ordering {
  /** When the winner started. */
  step: number;
  winner?: Chip;
  loser?: Chip;
  /** Names the rule; see `explainOrdering`. */
  narration: Narration;
}

export interface Why {
  /** The two lines, in the order in which they were printed. */
  first: number;
  second: number;
  /** Set if they can come the other way round: in an ordinary run, or after a stall. */
  swap?: 'race' | 'stall';
  ordering: Ordering;
}

/** What one of two runs does where they part. */
export interface Parting {
  step: number;
  /** The callback that it runs there; absent if it has ended. */
  chip?: Chip;
  /** Why that comes before the other run's callback, if this run has that one too. */
  ordering?: Ordering;
}

export interface Divergence {
  left: Parting;
  right: Parting;
  /** The lines of each stdout, from 0, that the other lacks or has in another order. */
  leftLines: number[];
  rightLines: number[];
}
