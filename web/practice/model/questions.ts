/**
 * "What runs next?": the moments at which playback stops to ask. Only callbacks that print are offered, because it is
 * by the output that the search for outcomes knows which of them can overtake another.
 */

import type { Chip, Engine, Run } from '../../engine/index.ts';
import { linesOf, withRun, type PrintedLine, type Puzzle } from './puzzle.ts';
import { reasonBefore } from './reasons.ts';
import { ruleOf, type Rule } from './rules.ts';

const MAX_OPTIONS = 5;

/** How many steps before a callback's start are searched for the end of the one before. */
const LOOK_BACK = 60;

export interface Option {
  chip: Chip;
  /** The position of the first line that it will print. */
  position: number;
}

export interface Question {
  /** Where playback stops: a callback has finished, and nothing shows yet which is next. */
  step: number;
  /** The callback that does run next, and the step at which it starts. */
  next: Option;
  start: number;
  /** In the order of the source. */
  options: Option[];
  /** The rules that put `next` before the other options. */
  rules: Rule[];
}

/** One run of a callback, by the first line that it prints. */
interface Turn extends Option {
  start: number;
}

async function turnsOf(run: Run, lines: PrintedLine[]): Promise<Turn[]> {
  const turns: Turn[] = [];
  for (const [position, { step }] of lines.entries()) {
    const { thread, threads } = await run.frame(step);
    const chip = thread === threads[0].id && threads[0].stack.findLast((call) => call.chip)?.chip;
    if (!chip) continue;
    const { stops } = await run.journey(chip.id);
    const start = stops.findLast((stop) => stop.place === 'stack' && stop.step <= step)?.step;
    if (start !== undefined && !turns.some((turn) => turn.start === start)) turns.push({ chip, position, start });
  }
  return turns;
}

async function pauseBefore(run: Run, start: number) {
  for (let step = start - 1; step >= Math.max(0, start - LOOK_BACK); step--) {
    const frame = await run.frame(step);
    const isIdle = frame.thread === frame.threads[0].id && frame.threads[0].depth === 0;
    if (frame.kind === 'finish' && isIdle && !frame.move?.chip.internal) return frame;
  }
  return undefined;
}

async function questionBefore(run: Run, lines: PrintedLine[], [next, ...later]: Turn[]): Promise<Question | undefined> {
  const frame = await pauseBefore(run, next.start);
  const waiting = new Set(
    Object.values(frame?.threads[0].places ?? {}).flatMap(({ chips }) => chips.map(({ id }) => id)),
  );
  if (!frame || !waiting.delete(next.chip.id)) return undefined;
  // Callbacks made by one line of a loop cannot be told apart, so only the first of them is offered.
  const looks = ({ chip }: Option) => `${chip.label}:${chip.span?.line}`;
  const seen = new Set([looks(next)]);
  const rivals = later
    .filter((turn) => waiting.has(turn.chip.id) && !seen.has(looks(turn)) && seen.add(looks(turn)))
    .slice(0, MAX_OPTIONS - 1);
  if (rivals.length === 0) return undefined;

  const reasons = await Promise.all(rivals.map(({ position }) => reasonBefore(run, lines, next.position, position)));
  return {
    step: frame.step,
    next,
    start: next.start,
    options: [next, ...rivals].sort(
      (a, b) => (a.chip.span?.line ?? 0) - (b.chip.span?.line ?? 0) || a.chip.id - b.chip.id,
    ),
    rules: [...new Set(reasons.map(({ narration }) => ruleOf(narration)))],
  };
}

/** The questions on the usual run, in the order in which playback reaches them. */
export function questionsOf(engine: Engine, { program }: Puzzle): Promise<Question[]> {
  return withRun(engine, program, async (run) => {
    const lines = await linesOf(run);
    const turns = await turnsOf(run, lines);
    const questions: Question[] = [];
    for (const first of turns.keys()) {
      const question = await questionBefore(run, lines, turns.slice(first));
      if (question && question.step > (questions.at(-1)?.start ?? -1)) questions.push(question);
    }
    return questions;
  });
}

/** What choosing an option predicts: the lines so far, and then its own. */
export function predictionOf({ lines }: Puzzle, { next }: Pick<Question, 'next'>, choice: Option): string[] {
  return [...lines.slice(0, next.position), lines[choice.position]].map(({ text }) => text);
}
