import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import path from 'node:path';
import { describe, test } from 'node:test';
import { describeMismatch, findExpectations, runInProcess, runThroughCli } from '../tools/corpus/runner.js';

const CORPUS = path.join(import.meta.dirname, 'corpus');

/** The core ordering rules are checked from end to end. A process a case would be slow for the rest. */
const THROUGH_CLI = ['promises', 'loop', 'modules', 'errors'];

for (const group of readdirSync(CORPUS)) {
  const run = THROUGH_CLI.includes(group) ? runThroughCli : runInProcess;
  describe(`${group} prints what the real runtime does`, () => {
    for (const expectation of findExpectations(path.join(CORPUS, group))) {
      test(expectation.name, async () => {
        const mismatch = describeMismatch(expectation, await run(expectation));
        assert.equal(mismatch, undefined, mismatch);
      });
    }
  });
}
