// Compares what a tutorial says that a program prints with what it does print.
import type { Outcomes } from '../web/engine/analysis.ts';
import { textOf, type Result } from '../web/engine/result.ts';
import type { Example, Line } from './tutorial.ts';

export interface Difference {
  /** The line of the tutorial where the two part. */
  line: number;
  message: string;
}

/** Spaces at the end of a line and blank lines at the end of the output cannot be seen, so they do not count. */
const visibleLines = (text: string) =>
  text.trim() === ''
    ? []
    : text
        .trimEnd()
        .split('\n')
        .map((line) => line.trimEnd());

const shown = (line: string | undefined) => (line === undefined ? 'nothing more' : JSON.stringify(line));

/** Undefined if the statement is right. Lines of stderr may be stated where they appear, or left out. */
function findDifference(statement: Line[], result: Pick<Result, 'output'>): Difference | undefined {
  const stated = visibleLines(statement.map(({ text }) => text).join('\n'));
  const stdout = visibleLines(textOf(result, 'stdout'));
  const stderr = new Set(visibleLines(textOf(result, 'stderr')));
  const both = visibleLines(result.output.map(({ text }) => text).join(''));

  let matched = 0;
  let printed = 0;
  for (const line of both) {
    const isStdout = line === stdout[printed];
    if (line === stated[matched]) matched++;
    else if (isStdout || !stderr.has(line)) break;
    if (isStdout) printed++;
  }
  if (matched === stated.length && printed === stdout.length) return undefined;

  const actual = stdout[printed] ?? [...stderr].find((line) => /^\w*Error\b/.test(line));
  const listing = (title: string, lines: string[]) => [`  ${title}`, ...lines.map((line) => `    ${line}`)];
  return {
    line: statement[Math.min(matched, statement.length - 1)].number,
    message: [
      `the text says ${shown(stated[matched])}, but the program prints ${shown(actual)}`,
      ...listing('Stated:', stated),
      ...listing('Printed:', both.slice(0, Math.max(stated.length, matched) + 20)),
    ].join('\n'),
  };
}

/** What is wrong with an example: its output, or that it states one order for a race without being marked `race`. */
export function judge(
  { stated, settings, fence }: Example,
  usual: Result,
  { outcomes }: Outcomes,
): Difference | undefined {
  const difference = findDifference(stated, usual);
  const isStated = outcomes.map(({ stdout }, index) =>
    index === 0 ? !difference : !findDifference(stated, { output: [{ stream: 'stdout', text: stdout }] }),
  );
  if (!isStated.includes(true)) return difference;
  const other = outcomes[isStated.indexOf(false)];
  if (!other || Object.hasOwn(settings, 'race')) return undefined;
  return {
    line: stated[0]?.number ?? fence,
    message: [
      'the text states one order, but this is a race. If the text says so, add "race" after the language.',
      '  It can also print:',
      ...visibleLines(other.stdout).map((line) => `    ${line}`),
    ].join('\n'),
  };
}
