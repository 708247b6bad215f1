import assert from 'node:assert/strict';
import { test } from 'node:test';
import { safeStyle } from '../../../../web/player/preview/safe-style.ts';

test('colours, sizes and transforms are kept', () => {
  const style = { color: 'rgb(1, 2, 3)', width: 'calc((50% - 2px) * 2)', transform: 'translateX(5px)' };
  assert.equal(safeStyle(style), 'color: rgb(1, 2, 3);width: calc((50% - 2px) * 2);transform: translateX(5px);');
});

test('what could load something, or reach past its declaration, is dropped', () => {
  for (const background of [
    'url(x.png)',
    'URL(//localhost/x)',
    'u\\72l(x)',
    'u/**/rl(x)',
    'image-set("x" 1x)',
    'var(--page)',
    'red; cursor: url(x)',
    'red !important',
    'rgb(1',
  ]) {
    assert.equal(safeStyle({ background }), '', background);
  }
  assert.equal(safeStyle({ cursor: 'none', '--ink': 'red', 'z-index': '9', 'color:red;top': '0' }), '');
});
