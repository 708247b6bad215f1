// An anchor as it is written in links and attributes: KIND@FILE:LINE:COLUMN, then ~N unless it is the first such step.
import type { Anchor } from './session.ts';

export function formatAnchor({ kind, file, line, column, occurrence }: Anchor): string {
  return `${kind}@${file}:${line}:${column}${occurrence > 0 ? `~${occurrence}` : ''}`;
}

/** Undefined if `text` is not an anchor. */
export function parseAnchor(text: string): Anchor | undefined {
  const match = /^([A-Za-z]+)@(.*):(\d{1,9}):(\d{1,9})(?:~(\d{1,9}))?$/s.exec(text);
  if (!match) return undefined;
  const [, kind, file, line, column, occurrence = 0] = match;
  return {
    kind: kind as Anchor['kind'],
    file,
    line: Number(line),
    column: Number(column),
    occurrence: Number(occurrence),
  };
}
