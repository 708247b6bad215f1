// A sample of what tools/parity.js does in full. It needs the sanitizer build of the `doctest` check.
import assert from 'node:assert/strict';
import path from 'node:path';
import { test } from 'node:test';
import { findExpectations, loadBuiltSimulator } from '../tools/corpus/runner.js';
import { findDisparity } from '../tools/parity/compare.js';
import { MUTANT_DEPTH, mutants } from '../tools/parity/mutate.js';

const simulator = await loadBuiltSimulator();
const sample = findExpectations(path.join(import.meta.dirname, 'corpus')).filter((_, index) => index % 20 === 0);

for (const program of sample) {
  test(`${program.name} has the same trace natively and on WASM, and no sanitizer objects`, async () => {
    assert.equal(await findDisparity(simulator, program, { budget: 2_000_000, frames: 40 }), undefined);
  });
}

test('programs that are damaged at random have the same trace too, and no sanitizer objects', async () => {
  for (const mutant of mutants(findExpectations(path.join(import.meta.dirname, 'corpus/loop')), 10, 1)) {
    assert.equal(await findDisparity(simulator, mutant, MUTANT_DEPTH), undefined, mutant.name);
  }
});
