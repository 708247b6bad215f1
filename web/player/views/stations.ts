import type { Frame, Lane, Phase, Place, Runtime, ThreadFrame } from '../../engine/index.ts';

/** A stop on the loop's track, and the queue that is drawn beside it. */
export interface Station {
  phase: Phase | 'microtasks';
  lane?: Lane;
}

const NODE_STATIONS: Station[] = [
  { phase: 'timers', lane: 'timers' },
  { phase: 'pending', lane: 'pending' },
  { phase: 'idle' },
  { phase: 'poll', lane: 'poll' },
  { phase: 'check', lane: 'check' },
  { phase: 'close', lane: 'close' },
];

const BROWSER_STATIONS: Station[] = [
  { phase: 'task', lane: 'tasks' },
  { phase: 'microtasks', lane: 'microtasks' },
  { phase: 'render', lane: 'render' },
];

export const CHECKPOINT_LANES: Lane[] = ['nextTick', 'microtasks'];

/** The stops of a runtime's loop, for a program that uses `places`. */
export function stationsOf(runtime: Runtime | undefined, places: readonly Place[] = []): Station[] {
  if (runtime !== 'browser') return NODE_STATIONS;
  return places.includes('idle') ? [...BROWSER_STATIONS, { phase: 'idlePeriod', lane: 'idle' }] : BROWSER_STATIONS;
}

/** Where the loop stands. In a browser the script is a task, and the microtasks have a stop of their own. */
export function currentStop(runtime: Runtime | undefined, { phase, stack }: ThreadFrame, frame?: Pick<Frame, 'lane'>) {
  if (runtime !== 'browser') return phase;
  if ((stack[0]?.chip ?? frame)?.lane === 'microtasks') return 'microtasks';
  return phase === 'script' ? 'task' : phase;
}
