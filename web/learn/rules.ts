/** The five rules, and which of them a step shows. */

import type { Frame } from '../engine/frame.ts';
import type { Program, Runtime } from '../formats/session.ts';

export const RULES = [1, 2, 3, 4, 5] as const;
export type Rule = (typeof RULES)[number];

/** Which wording of the rules a runtime takes. */
export const familyOf = (runtime: Runtime | undefined) => (runtime === 'browser' ? 'browser' : 'node');

/** The steps at which a loop sleeps. */
const WAITS = /^(poll\.waits|page\.rests)/;

/** The rule by which the code of this step is running, or by which the loop is doing what it does. */
export function ruleInForce({ threads, thread, kind, lane, narration }: Frame): Rule {
  const { phase, stack } = threads.find(({ id }) => id === thread) ?? threads[0];
  const running = stack[0]?.chip?.lane ?? (kind === 'finish' ? lane : undefined);
  if (running === 'script') return 1;
  if (running === 'nextTick' || running === 'microtasks') return phase === 'script' ? 2 : 4;
  if (phase === 'beforeExit' || phase === 'exit' || WAITS.test(narration.key)) return 5;
  return phase === 'script' && !running ? 2 : 3;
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
