import type { Ordering, Run } from '../../engine/index.ts';
import type { PrintedLine } from './puzzle.ts';

/**
 * Why the line at `position` comes before a later one, for someone who has the lines before it right. The engine gives
 * the moment that first settled their order, which such a person may be past already.
 */
export async function reasonBefore(run: Run, lines: PrintedLine[], position: number, later: number): Promise<Ordering> {
  const { index, lane } = lines[position];
  const { ordering } = await run.why(index, lines[later].index);
  const { key, args } = ordering.narration;
  if (key === 'order.causedBy' && lane === 'script') {
    return { ...ordering, narration: { key: 'order.scriptFirst', args } };
  }
  // The winner has run and printed, and this is a tick or microtask that it left behind.
  const isLeftBehind = args.firstLed !== undefined && ordering.step <= (lines[position - 1]?.step ?? -1);
  return isLeftBehind
    ? { ...ordering, narration: { key: 'order.checkpoint', args: { ...args, first: args.firstLed } } }
    : ordering;
}
