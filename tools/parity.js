// node tools/parity.js [--mutants N] [--seed N] [FOLDER…]
// Runs the corpus on the sanitizer build and on the WASM build, and compares the traces. With --mutants it is a fuzzer
// of whole runs: it takes that many cases at random, and damages each first.
import { readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import fc from 'fast-check';
import { CLI_BUDGET } from '../web/engine/input.ts';
import { findExpectations, loadBuiltSimulator } from './corpus/runner.js';
import { findDisparity } from './parity/compare.js';
import { mutate } from './parity/mutate.js';

const { values, positionals } = parseArgs({
  options: { mutants: { type: 'string' }, seed: { type: 'string', default: '1' } },
  allowPositionals: true,
});
const cases = (positionals.length > 0 ? positionals : ['tests/corpus']).flatMap(findExpectations);

/** @param {number} count */
function* mutants(count) {
  const draws = fc.sample(fc.noBias(fc.nat()), { seed: Number(values.seed), numRuns: count * 32 });
  const below = (/** @type {number} */ limit) => (draws.pop() ?? 0) % limit;
  for (let made = 0; made < count; made++) {
    const { testCase, runtime, name } = cases[below(cases.length)];
    const isFolder = statSync(testCase.source).isDirectory();
    let source = readFileSync(isFolder ? path.join(testCase.source, testCase.entry) : testCase.source, 'utf8');
    for (let left = 1 + below(4); left > 0; left--) source = mutate(source, below);
    yield { testCase, runtime, name: `${name}, as:\n${source}`, source };
  }
}

const depth = values.mutants ? { budget: 3_000_000, frames: 40 } : { budget: CLI_BUDGET, frames: 2000 };
const simulator = await loadBuiltSimulator();
const tally = { programs: 0, disparities: 0 };
for (const program of values.mutants ? mutants(Number(values.mutants)) : cases) {
  const disparity = await findDisparity(simulator, program, depth);
  tally.programs++;
  if (disparity === undefined) continue;
  tally.disparities++;
  console.log(`== ${program.name}\n${disparity}\n`);
}
console.log(tally);
process.exitCode = tally.disparities > 0 ? 1 : 0;
