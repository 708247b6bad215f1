/** The five rules, and which of them a step shows. */

import type { Frame, Lane, Phase } from '../engine/frame.ts';
import type { Program, Runtime } from '../formats/session.ts';

export const RULES = [1, 2, 3, 4, 5] as const;
export type Rule = (typeof RULES)[number];

/** Which wording of the rules a runtime takes. */
export const familyOf = (runtime: Runtime | undefined) => (runtime === 'browser' ? 'browser' : 'node');

/** The steps at which a loop sleeps. */
const WAITS = /^(poll\.(waits|sleeps)|page\.rests)/;

const ENDING: Phase[] = ['beforeExit', 'exit', 'ended'];
const DRAINED: Lane[] = ['script', 'nextTick', 'microtasks'];

/** The rule by which the code of this step is running, or by which the loop is doing what it does. */
export function ruleInForce({ threads, thread, kind, move, narration }: Frame): Rule {
  const { phase, stack } = threads.find(({ id }) => id === thread) ?? threads[0];
  const running = stack[0]?.chip ?? (kind === 'finish' ? move?.chip : undefined);
  if (ENDING.includes(phase) || WAITS.test(narration.key)) return 5;
  // The events that Node emits on `process` share the script's lane, but belong to the drain that found them.
  if (running?.lane === 'script' && !running.internal) return 1;
  if (phase === 'script') return 2;
  return running && DRAINED.includes(running.lane) ? 4 : 3;
}

const NODE_TOUR = `setTimeout(function timer() {
  console.log('timer');
  queueMicrotask(() => console.log('its microtask'));
}, 100);

setImmediate(() => console.log('immediate'));
queueMicrotask(() => console.log('microtask'));
process.nextTick(() => console.log('tick'));
console.log('script');
`;

const BROWSER_TOUR = `setTimeout(function timer() {
  console.log('timer');
  queueMicrotask(() => console.log('its microtask'));
}, 100);

requestAnimationFrame(() => console.log('frame'));
queueMicrotask(() => console.log('microtask'));
console.log('script');
`;

/** A program that comes under each of the five rules. */
export function tourOf(runtime: Runtime): Program {
  return { files: { 'main.js': runtime === 'browser' ? BROWSER_TOUR : NODE_TOUR }, entry: 'main.js', runtime };
}
