/** What a run gives. */

import type { Holder, Lane, Phase, Place, Span } from './frame.ts';
import type { Reply } from './input.ts';

/** One write to stdout or stderr, with its newline. Without a trace, neighbouring writes are joined. */
export interface Output {
  stream: 'stdout' | 'stderr';
  text: string;
  /** The rest is set for writes that were recorded as steps. */
  step?: number;
  lane?: Lane;
  phase?: Phase;
  turn?: number;
  span?: Span;
}

/** A callback that was still waiting when the run stopped. */
export interface Unrun {
  label: string;
  api: string;
  span?: Span;
}

export type Ending =
  /** The process ended, by itself or by an uncaught error. */
  | { kind: 'exited' }
  /** A file did not parse. As in Node, the error is also on stderr and the exit code is 1. */
  | { kind: 'syntaxError'; message: string; span: Span }
  /** The program used something that the real runtime has and Loopline lacks. */
  | { kind: 'unsupported'; name: string; nearest?: string; span?: Span }
  /** A stated limit was passed: `memory`, `output`, `nesting`, … */
  | { kind: 'limit'; name: string; span?: Span }
  /** A loop that can never end. */
  | { kind: 'spinning'; span?: Span; neverRan: Unrun[] }
  /** The budget ran out while ticks or microtasks kept the event loop from moving on. */
  | { kind: 'starved'; by: Lane; span?: Span; neverRan: Unrun[] }
  /** The loop is turning, or waiting for the outside world (`idle`), and has reason to go on. */
  | { kind: 'alive'; idle: boolean; alive: Partial<Record<Holder, number>> }
  /** The budget ran out inside one long computation. */
  | { kind: 'computing'; span?: Span; neverRan: Unrun[] }
  /** A guest library is not loaded. The wrapper fetches it and reruns, so callers never see this. */
  | { kind: 'needs'; name: string };

/** Something in the program that the visitor can send an input to. */
export interface Receiver {
  kind: 'request' | 'signal' | 'stdin';
  /** `port 3000`, `SIGTERM` or `input`. */
  name: string;
  /** From when it is there, in virtual milliseconds. */
  time: number;
}

export interface Result {
  ending: Ending;
  /** Null unless the process ended. */
  exitCode: number | null;
  output: Output[];
  /** Whether more budget would take the run further. */
  resumable: boolean;
  steps: number;
  /** Whether the run went on after recording stopped at its limit. */
  truncated: boolean;
  /** The places that the program ever uses, so that a view can collapse the rest. */
  places: Place[];
  /** The lines that schedule callbacks, each with the lane of its first. */
  schedulers: { file: string; line: number; lane: Lane }[];
  /** How many threads and processes the steps have, the main one included. */
  threads: number;
  /** Whether any step has stream gauges. */
  gauges: boolean;
  poolSize: number;
  /** The first 16, if the run was traced and has any. */
  receivers?: Receiver[];
  /** The simulated replies that the program got from outside URLs, if any. */
  replies?: Required<Reply>[];
  /** The start of what the program sent back to each of the visitor's requests, by its index in `inputs`, and when. */
  answers?: { input: number; text: string; time?: number }[];
  /** How the entry was read. */
  module: 'cjs' | 'esm';
  /** The answers that replay this run. Empty for the default ones. */
  choices: string;
  /** Set if some of the choices found no decision to answer, because the program or the engine has changed. */
  staleChoices?: true;
  /** The virtual clock at the end, in milliseconds. */
  time: number;
  work: number;
}

export interface Progress {
  work: number;
  budget: number;
  steps: number;
}

/** Everything that a run wrote to one stream. */
export function textOf(result: Pick<Result, 'output'>, stream: Output['stream']): string {
  return result.output
    .filter((entry) => entry.stream === stream)
    .map((entry) => entry.text)
    .join('');
}
