import type { Lane, Output } from '../../engine/index.ts';

/** One line of a run's output. */
export interface Row {
  text: string;
  stream: Output['stream'];
  /** Its index among the lines of its stream, which is how the engine names a line of stdout. */
  line: number;
  /** The index, step and lane of the write that began it. */
  write: number;
  step?: number;
  lane?: Lane;
}

/** Cuts a run's writes into lines. One write can hold several, and one line can take several writes. */
export function rowsOf(output: Output[]): Row[] {
  const rows: Row[] = [];
  const counts = { stdout: 0, stderr: 0 };
  const unfinished: Partial<Record<Output['stream'], Row>> = {};
  output.forEach(({ stream, text, step, lane }, write) => {
    for (const piece of text.match(/[^\n]*\n|[^\n]+/g) ?? []) {
      const row = unfinished[stream] ?? { text: '', stream, line: counts[stream]++, write, step, lane };
      if (row !== unfinished[stream]) rows.push(row);
      row.text += piece.replace('\n', '');
      unfinished[stream] = piece.endsWith('\n') ? undefined : row;
    }
  });
  return rows;
}
