/** The rules that practice keeps a score for, and which of them to practise next. */

import type { Narration } from '../../engine/index.ts';
import type { Tally } from '../../progress/progress.ts';

/** The engine's reasons for an order, grouped into rules. Stored progress uses the rules' names. */
export const REASONS = {
  script: ['scriptFirst', 'sameCallback', 'calledInside'],
  ticks: ['ticksFirst', 'microtasksFinish'],
  queues: ['queueOrder', 'causedBy', 'later', 'repeats'],
  checkpoint: ['checkpoint', 'afterThrow', 'noCheckpoint'],
  timers: ['timerDue', 'timerTie', 'timerList', 'notDue'],
  phases: ['phaseOrder', 'closeOrder'],
  modules: ['moduleMicrotasks'],
  io: ['notReady', 'finishOrder', 'threads'],
};

export type Rule = keyof typeof REASONS;
export const RULES = Object.keys(REASONS) as Rule[];

export const LEVELS = ['easy', 'medium', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

/** How many of `RULES` a level sets puzzles on. */
const RULE_COUNTS: Record<Level, number> = { easy: 5, medium: 7, hard: 8 };

/** A missed rule is due for review until it has been got right this many times running. */
const MASTERY = 3;

export function ruleOf({ key }: Narration): Rule {
  return RULES.find((rule) => REASONS[rule].includes(key.replace('order.', ''))) ?? 'queues';
}

export function isDue(tally: Tally | undefined): boolean {
  return tally !== undefined && tally.wrong > 0 && tally.streak < MASTERY;
}

/** Draws a rule, given a number from 0 up to 1. One just missed is 8 times as likely, then 4, then 2, at any level. */
export function drawRule(level: Level, tallies: Record<string, Tally>, chance: number): Rule {
  const weights = RULES.map((rule, index) => {
    if (isDue(tallies[rule])) return 2 ** (MASTERY - tallies[rule].streak);
    return index < RULE_COUNTS[level] ? 1 : 0;
  });
  let left = chance * weights.reduce((sum, weight) => sum + weight);
  return RULES[weights.findIndex((weight) => (left -= weight) < 0)];
}
