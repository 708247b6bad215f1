/** A stretch of one file. Lines and columns count from 1, and the end column is not part of it. */
export interface TextRange {
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
}

/** What is drawn over the text of the open file. The plain view and the editor show the same marks. */
export interface Marks {
  /** The code that this step runs, and the colour it takes. */
  current?: { range: TextRange; tone: string } | undefined;
  /** Where the selected callback was scheduled. */
  origin?: TextRange | undefined;
  error?: { range: TextRange; message: string } | undefined;
  /** The colour of the dot beside each line that schedules a callback. */
  dots: ReadonlyMap<number, string>;
  breakpoints: readonly number[];
}

/** The classes of a line's row. */
export function lineClasses({ current, origin, error }: Marks, line: number): string {
  return [
    current?.range.line === line && `current-line tone-${current.tone}`,
    origin?.line === line && 'origin-line',
    error?.range.line === line && 'error-line',
  ]
    .filter(Boolean)
    .join(' ');
}

/** The classes of a line's number. */
export function gutterClasses({ current, dots, breakpoints }: Marks, line: number): string {
  return [
    dots.has(line) && `schedules tone-${dots.get(line) ?? ''}`,
    breakpoints.includes(line) && 'breakpoint',
    current?.range.line === line && 'current-number',
  ]
    .filter(Boolean)
    .join(' ');
}

/** The offsets within its first line that a range covers: at least one character, so that it can be seen. */
export function columnsOf(range: TextRange, lineLength: number): [from: number, to: number] {
  const from = Math.max(0, Math.min(range.column - 1, lineLength - 1));
  const to = range.endLine === range.line ? range.endColumn - 1 : lineLength;
  return [from, Math.min(Math.max(to, from + 1), lineLength)];
}
