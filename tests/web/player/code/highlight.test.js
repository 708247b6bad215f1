import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { highlight } from '../../../../web/player/code/highlight.ts';

test('tokens get the class of what they are', () => {
  const [tokens] = highlight("const a = p.catch('if', 1); // new");
  assert.deepEqual(
    tokens.filter((token) => token.class).map((token) => `${token.class} ${token.text}`),
    ['keyword const', 'call catch', "string 'if'", 'number 1', 'comment // new'],
  );
});

test('highlighting never changes the text or its lines', () => {
  const piece = fc.constantFrom('\n', '`', "'", '"', '/*', '*/', '//', '\\', 'if', 'f(', '1', ' ', '😀');
  const keepsText = (source) =>
    assert.deepEqual(
      highlight(source).map((tokens) => tokens.map(({ text }) => text).join('')),
      source.split('\n'),
    );
  fc.assert(fc.property(fc.string({ unit: piece, maxLength: 30 }), keepsText), { seed: 1 });
});
