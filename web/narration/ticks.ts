/** The short form in which a language describes Node's own ticks. */

import type { Catalogue } from './catalogue.ts';

/** By the name on a tick's chip: the headlines for queueing and for running it, and the reason for both. */
export type Ticks = Record<string, [queued: string, runs: string, reason: string]>;

export function sentencesOfTicks(ticks: Ticks): Catalogue {
  return Object.fromEntries(
    Object.entries(ticks).flatMap(([name, [queued, runs, reason]]) => [
      [`schedule!${name}`, [queued, reason]],
      [`start!${name}`, [runs, reason]],
    ]),
  );
}
