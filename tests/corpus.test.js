import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import path from 'node:path';
import { describe, test } from 'node:test';
import { describeMismatch, findExpectations, runInProcess, runThroughCli } from '../tools/corpus/runner.js';

const CORPUS = path.join(import.meta.dirname, 'corpus');

/** A process for each would be slow, so only one case in so many is checked from end to end. */
const THROUGH_CLI = 12;

for (const group of readdirSync(CORPUS)) {
  describe(`${group} prints what the real runtime does`, () => {
    for (const [index, expectation] of findExpectations(path.join(CORPUS, group)).entries()) {
      const run = index % THROUGH_CLI === 0 && expectation.runtime !== 'browser' ? runThroughCli : runInProcess;
      test(expectation.name, async () => {
        const mismatch = describeMismatch(expectation, await run(expectation));
        assert.equal(mismatch, undefined, mismatch);
      });
    }
  });
}
