/** When something that the visitor sends reaches the program. */

import type { Receiver, Result, VisitorInput } from '../../engine/index.ts';

/** How long the visitor is taken to wait before acting on a program at rest, or between two lines, in milliseconds. */
const PAUSE = 1000;

/** The moment that the player shows. */
export interface Moment {
  result: Pick<Result, 'time' | 'resumable'>;
  time: number;
  isAtEnd: boolean;
}

/** In whole virtual milliseconds, and never before the receiver is there. */
export function timeOfInput({ result, time, isAtEnd }: Moment, receiver: Receiver, earlier: VisitorInput[]): number {
  let chosen = time;
  // A run that its budget cut short would be cut again before it got to the input.
  if (isAtEnd) chosen = result.resumable ? time * 0.99 : result.time + PAUSE;
  // Lines that arrive together are read as one chunk, and a second question would miss its answer.
  const lines = receiver.kind === 'stdin' ? earlier.filter(({ kind }) => kind === 'stdin') : [];
  return Math.ceil(Math.max(chosen, receiver.time, ...lines.map((line) => line.time + PAUSE)));
}
