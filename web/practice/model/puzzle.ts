/** A program as something to be asked about: its lines, and every order in which they can be printed. */

import type { Engine, Lane, Output, Outcomes, Result, Run, Span } from '../../engine/index.ts';
import type { Program } from '../../formats/session.ts';

export const MAX_LINES = 40;

export interface Line {
  text: string;
  /** The step that prints it. */
  step: number;
  lane?: Lane;
  phase?: Output['phase'];
  span?: Span;
}

/** A line with its index among all that a run prints, blank ones included. */
export type PrintedLine = Line & { index: number };

/** One way in which the lines can come. */
export interface Order {
  texts: string[];
  /** Replays it. */
  choices: string;
}

export interface Puzzle {
  /** Without the choices of any one outcome. */
  program: Program;
  module: Result['module'];
  /** As the usual run prints them. */
  lines: Line[];
  /** The orders of ordinary runs, the usual one first. */
  orders: Order[];
  search: Pick<Outcomes, 'verdict' | 'complete' | 'shortfall' | 'jitter'>;
}

/** Why a program makes no puzzle. */
export interface Refusal {
  refused: 'stopped' | 'tooFew' | 'tooMany';
  ending: Result['ending'];
}

/** Runs a program for as long as `use` needs it. */
export async function withRun<Value>(engine: Engine, program: Program, use: (run: Run) => Promise<Value>) {
  const run = await engine.run(program);
  try {
    return await use(run);
  } finally {
    run.dispose();
  }
}

/** Spaces around a line cannot be seen on its card, and a blank line gets none. */
const cardText = (line: string) => line.trim();

/** The lines that get a card. */
export async function linesOf(run: Run): Promise<PrintedLine[]> {
  const writes = new Map(run.result.output.map((write) => [write.step, write]));
  const lines = (await run.lines()).map(({ text, step = run.result.steps - 1 }, index) => {
    const { lane, phase, span } = writes.get(step) ?? {};
    return { text: cardText(text), step, lane, phase, span, index };
  });
  return lines.filter(({ text }) => text !== '');
}

/**
 * An outcome as an order of the cards, if it is one. Readings of the clock differ from run to run, so a line with no
 * card of its own takes one that differs only in its numbers.
 */
export function orderOf({ stdout, choices }: Outcomes['outcomes'][number], cards: Line[]): Order | undefined {
  const spare = cards.map(({ text }) => text);
  const take = (matches: (text: string) => boolean) => {
    const index = spare.findIndex(matches);
    return index < 0 ? undefined : spare.splice(index, 1)[0];
  };
  const shape = (text: string) => text.replace(/\d+(\.\d+)?/g, '0');
  const lines = stdout.split('\n').map(cardText).filter(Boolean);
  const exact = lines.map((line) => take((text) => text === line));
  const texts = exact.map((found, index) => found ?? take((text) => shape(text) === shape(lines[index])));
  return spare.length === 0 && texts.every((text) => text !== undefined) ? { texts, choices } : undefined;
}

export function preparePuzzle(engine: Engine, given: Program): Promise<Puzzle | Refusal> {
  const { choices: _, ...program } = given;
  return withRun(engine, program, async (run): Promise<Puzzle | Refusal> => {
    const { ending, module, truncated } = run.result;
    const isOver = ending.kind === 'exited' || (ending.kind === 'alive' && ending.idle);
    if (!isOver) return { refused: 'stopped', ending };
    const lines = await linesOf(run);
    if (lines.length > MAX_LINES || truncated) return { refused: 'tooMany', ending };
    if (new Set(lines.map(({ text }) => text)).size < 2) return { refused: 'tooFew', ending };

    const { outcomes, verdict, complete, shortfall, jitter } = await run.outcomes();
    const others = outcomes.filter(({ choices }) => choices !== '').flatMap((each) => orderOf(each, lines) ?? []);
    return {
      program,
      module,
      lines,
      orders: [{ texts: lines.map(({ text }) => text), choices: '' }, ...others],
      search: { verdict, complete, shortfall, jitter },
    };
  });
}

/** The lines as the source has them, which gives nothing away. */
export function inReadingOrder(lines: Line[]): Line[] {
  const file = ({ span }: Line) => span?.file ?? '';
  return lines.toSorted(
    (a, b) =>
      file(a).localeCompare(file(b)) ||
      (a.span?.line ?? 0) - (b.span?.line ?? 0) ||
      (a.span?.column ?? 0) - (b.span?.column ?? 0) ||
      a.text.localeCompare(b.text),
  );
}

/** How many lines two orders share before they part. */
export function sharedLength(a: string[], b: string[]): number {
  const parting = a.findIndex((text, index) => text !== b[index]);
  return parting < 0 ? a.length : parting;
}
