/** Marks a predicted order. */

import type { Engine, Ordering, Run } from '../../engine/index.ts';
import {
  inReadingOrder,
  linesOf,
  orderOf,
  sharedLength,
  withRun,
  type Order,
  type PrintedLine,
  type Puzzle,
} from './puzzle.ts';
import { reasonBefore } from './reasons.ts';
import { ruleOf, type Rule } from './rules.ts';

/**
 * `stall`: wrong for any ordinary run, though a long stall could bring it about. `unconfirmed`: not found by a search
 * that was incomplete, so it counts neither for nor against the visitor.
 */
export type Grade = 'right' | 'wrong' | 'stall' | 'unconfirmed';

export interface Marking {
  grade: Grade;
  /** The real order that stays with the answer for longest. */
  order: Order;
  /** Set on a right answer that real runs give only now and then. */
  isRare?: boolean;
  /** The rules that a right answer needed, or the one that another missed. */
  rules: Rule[];
  /** Where an answer that is not right leaves `order`, and why the real line comes first there. */
  parting?: { position: number; step: number; ordering: Ordering };
}

/** Rules that no timing can bend. */
const FIRM_RULES: Rule[] = ['script', 'ticks', 'modules'];

/** The longest stall that is tried for an answer that no ordinary run gives, in milliseconds. */
const LONG_STALL = 1000;

/** Each question to the engine reads the whole trace, so in a run longer than this only neighbours are compared. */
const SHORT_RUN = 5000;
const REACH = 12;

/** The cards as they are dealt: in reading order, unless that is already an answer. */
export function deal({ lines, orders }: Puzzle): string[] {
  const texts = inReadingOrder(lines).map(({ text }) => text);
  return orders.some((order) => sharedLength(texts, order.texts) === texts.length) ? texts.toReversed() : texts;
}

async function rulesAtWork(run: Run, lines: PrintedLine[]): Promise<Rule[]> {
  const reach = run.result.steps < SHORT_RUN ? REACH : 1;
  const reasons = lines.flatMap((_, position) =>
    [...lines.keys()]
      .slice(position + 1, position + 1 + reach)
      .map((later) => reasonBefore(run, lines, position, later)),
  );
  return [...new Set((await Promise.all(reasons)).map(({ narration }) => ruleOf(narration)))];
}

/** The order that is the answer, if a stall can bring it about. */
async function stalledOrder(run: Run, { lines }: Puzzle, answer: string[]): Promise<Order | undefined> {
  const { outcomes, stalled } = await run.outcomes({ jitter: LONG_STALL });
  const orders = [...outcomes, ...(stalled ? [stalled] : [])].flatMap((outcome) => orderOf(outcome, lines) ?? []);
  return orders.find(({ texts }) => sharedLength(answer, texts) === answer.length);
}

/** `answer` is the texts of all the cards, or of the first few. */
export function markPrediction(engine: Engine, puzzle: Puzzle, answer: string[]): Promise<Marking> {
  const { orders, program, search } = puzzle;
  const position = Math.max(...orders.map(({ texts }) => sharedLength(answer, texts)));
  const order = orders.find(({ texts }) => sharedLength(answer, texts) === position)!;
  return withRun(engine, { ...program, choices: order.choices }, async (run): Promise<Marking> => {
    const lines = await linesOf(run);
    if (position === answer.length) return { grade: 'right', order, rules: await rulesAtWork(run, lines) };

    const ordering = await reasonBefore(run, lines, position, order.texts.indexOf(answer[position], position));
    const rule = ruleOf(ordering.narration);
    const miss = { order, rules: [rule], parting: { position, step: lines[position].step, ordering } };
    const isFirm = FIRM_RULES.includes(rule) && search.shortfall !== 'random';
    if (isFirm || search.verdict === 'guaranteed') return { grade: 'wrong', ...miss };

    const stalled = await stalledOrder(run, puzzle, answer);
    // Which phase the loop finds ready first is promised by nothing, whereas a longer delay is meant to come later.
    if (stalled && rule === 'phases') return { grade: 'right', order: stalled, rules: [rule], isRare: true };
    return { grade: stalled ? 'stall' : search.complete ? 'wrong' : 'unconfirmed', ...miss };
  });
}
