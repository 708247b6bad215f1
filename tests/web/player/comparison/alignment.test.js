import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { Alignment } from '../../../../web/player/comparison/alignment.ts';

const walk = (alignment) => Array.from({ length: alignment.last + 1 }, (_, joint) => alignment.stepsAt(joint));

test('the side that is ahead waits just before a meeting point', () => {
  assert.equal(walk(new Alignment([4, 5], [[2, 4]])).join(' '), '0,0 1,1 1,2 1,3 2,4 3,4');
});

test('a run with no steps lets the other be stepped through', () => {
  assert.equal(walk(new Alignment([0, 3], [])).join(' '), '0,0 0,1 0,2');
});

test('whatever the wishes, no step is skipped and both sides reach the required point together', () => {
  const steps = fc.tuple(fc.integer({ min: 1, max: 30 }), fc.integer({ min: 1, max: 30 }));
  const holds = (required, beyond, wishes) => {
    const counts = required.map((step, side) => step + beyond[side]);
    const alignment = new Alignment(counts, wishes, required);
    const path = walk(alignment);
    assert.ok(path.some((point) => String(point) === String(required)));
    for (const side of [0, 1]) {
      const own = path.map((point) => point[side]);
      assert.deepEqual([...new Set(own)], [...Array(counts[side]).keys()]);
      for (const step of own) assert.equal(alignment.jointOf(side, step), own.indexOf(step));
    }
  };
  fc.assert(fc.property(steps, steps, fc.array(steps), holds), { seed: 1 });
});
