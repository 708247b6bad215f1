// A missing root shows when every allocation is followed by a collection. `node tools/corpus.js --collect` does this
// for the whole corpus; these are the groups that are quick.
import assert from 'node:assert/strict';
import path from 'node:path';
import { test } from 'node:test';
import { describeMismatch, EAGER_COLLECTION, findExpectations, runInProcess } from '../../../../tools/corpus/runner.js';
import { root } from '../../../../tools/setup/machine.js';

const GROUPS = ['context', 'engine', 'errors', 'loop', 'promises', 'races'];

for (const expectation of GROUPS.flatMap((group) => findExpectations(path.join(root, 'tests/corpus', group)))) {
  if (expectation.runtime !== 'node22') continue;
  test(`${expectation.name} passes with a collection after every allocation`, async () => {
    const mismatch = describeMismatch(expectation, await runInProcess(expectation, EAGER_COLLECTION));
    assert.equal(mismatch, undefined, mismatch);
  });
}
