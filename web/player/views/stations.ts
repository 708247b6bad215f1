import type { Lane, Phase } from '../../engine/index.ts';

/** A stop on the loop's track, and the queue that is drawn beside it. */
export interface Station {
  phase: Phase;
  lane?: Lane;
}

export const NODE_STATIONS: Station[] = [
  { phase: 'timers', lane: 'timers' },
  { phase: 'pending', lane: 'pending' },
  { phase: 'idle' },
  { phase: 'poll', lane: 'poll' },
  { phase: 'check', lane: 'check' },
  { phase: 'close', lane: 'close' },
];

export const BROWSER_STATIONS: Station[] = [
  { phase: 'task', lane: 'tasks' },
  { phase: 'render', lane: 'render' },
  { phase: 'idlePeriod', lane: 'idle' },
];

export const CHECKPOINT_LANES: Lane[] = ['nextTick', 'microtasks'];
