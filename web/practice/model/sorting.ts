/** The three-column drill: which kind of code prints each line. */

import type { Lane } from '../../engine/index.ts';
import { inReadingOrder, type Line, type Puzzle } from './puzzle.ts';
import type { Rule } from './rules.ts';

export const COLUMNS = ['sync', 'micro', 'macro'] as const;
export type Column = (typeof COLUMNS)[number];

/** The rule that someone has missed who puts a line of this column elsewhere. */
export const COLUMN_RULES: Record<Column, Rule> = { sync: 'script', micro: 'checkpoint', macro: 'checkpoint' };

export interface Row extends Line {
  lane: Lane;
  /** Several, if one statement prints the same text from different kinds of callback. */
  columns: Column[];
}

function columnOf(lane: Lane): Column {
  if (lane === 'script') return 'sync';
  return lane === 'nextTick' || lane === 'microtasks' ? 'micro' : 'macro';
}

/** A listener for the process's end belongs in none of the columns, so its lines are left out. */
export function rowsOf({ lines }: Puzzle): Row[] {
  const rows = new Map<string, Row>();
  for (const line of inReadingOrder(lines)) {
    const { text, span, lane, phase } = line;
    if (!lane || (columnOf(lane) !== 'micro' && (phase === 'exit' || phase === 'beforeExit'))) continue;
    const key = JSON.stringify([text, span?.file, span?.line]);
    const row = rows.get(key) ?? { ...line, lane, columns: [] };
    rows.set(key, { ...row, columns: [...row.columns, columnOf(lane)] });
  }
  return [...rows.values()];
}
