/** The messages between `Engine` and its worker. */

import type { Divergence, Outcomes, PrintedLine, SearchOptions, Why } from './analysis.ts';
import type { Anchor, Frame, Journey, Resolved, Stride, Timeline, Variable } from './frame.ts';
import type { RunInput } from './input.ts';
import type { Progress } from './result.ts';

/** What can be asked about a run's steps. */
export interface Queries {
  frame(step: number): Frame;
  timeline(): Timeline;
  variables(step: number): Promise<Variable[]>;
  next(step: number, stride: Stride, direction: 1 | -1): number;
  anchor(step: number): Anchor;
  resolve(anchor: Anchor): Resolved;
  journey(callback: number): Journey;
  causes(step: number): Journey[];
  outcomes(options: SearchOptions): Promise<Outcomes>;
  lines(): PrintedLine[];
  why(first: number, second: number): Why;
  /** `other` is a run's number in a message, and its simulation in the worker. */
  divergence(other: unknown): Divergence | null;
}

export type Command =
  /** Runs up to `input.budget`, going on from where the run stopped if the worker still has it. */
  { type: 'run'; run: number; input: RunInput } | { type: 'query'; run: number; name: keyof Queries; args: unknown[] };

export type Request = (Command & { id: number }) | { type: 'stop'; run: number } | { type: 'dispose'; run: number };

/** `download`: a part of the engine could not be fetched. `crashed`: the worker died. */
export type FailureKind = 'download' | 'crashed' | 'disposed';

export type Response =
  | { type: 'done'; id: number; value: unknown }
  | { type: 'progress'; id: number; progress: Progress }
  | { type: 'failed'; id: number; kind: FailureKind; message: string; isFatal: boolean };

/** A failure of the engine itself, as opposed to one of the program. */
export class EngineError extends Error {
  override readonly name = 'EngineError';
  readonly kind: FailureKind;
  /** Whether the worker cannot be used again. */
  readonly isFatal: boolean;

  constructor(kind: FailureKind, message: string, { isFatal = kind === 'crashed' } = {}) {
    super(message);
    this.kind = kind;
    this.isFatal = isFatal;
  }
}
