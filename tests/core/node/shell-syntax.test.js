import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';

class Refusal extends Error {}

const library = {};
const source = readFileSync(
  new URL('../../../core/node/lib/internal/child_process/shell-syntax.js', import.meta.url),
  'utf8',
);
const refuse = (name) => {
  throw new Refusal(name);
};
new Function('module', 'binding', source)(library, () => ({ refuse }));

const PIECES = ['echo', 'a', 'A=', '$A', '${A}', '__proto__=', '2', ...' \t\n\r\'"\\$|&;<>()`*#~é'];

test('any command line is refused, or gives commands that each have a name', () => {
  const property = fc.property(fc.array(fc.constantFrom(...PIECES)), (pieces) => {
    try {
      for (const { condition, pipeline } of library.exports.parse(pieces.join(''), { A: ' x y' })) {
        assert.match(condition, /^(;|&&|\|\|)$/);
        assert.ok(pipeline.length > 0 && pipeline.every(({ words }) => typeof words[0] === 'string'));
      }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 5000 });
});
