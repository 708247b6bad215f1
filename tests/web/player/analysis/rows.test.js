import assert from 'node:assert/strict';
import { test } from 'node:test';
import { rowsOf } from '../../../../web/player/analysis/rows.ts';

test('a write can hold several lines, and a line can take several writes around one to stderr', () => {
  const rows = rowsOf([
    { stream: 'stdout', text: 'one\n\nthr', step: 3 },
    { stream: 'stderr', text: 'oops\n', step: 4 },
    { stream: 'stdout', text: 'ee\nfour', step: 5 },
  ]);
  assert.deepEqual(
    rows.map(({ text, stream, line, write, step }) => [text, stream, line, write, step]),
    [
      ['one', 'stdout', 0, 0, 3],
      ['', 'stdout', 1, 0, 3],
      ['three', 'stdout', 2, 0, 3],
      ['oops', 'stderr', 0, 1, 4],
      ['four', 'stdout', 3, 2, 5],
    ],
  );
});
