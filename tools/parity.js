// node tools/parity.js [--mutants N] [--seed N] [--preset sanitizer|native] [FOLDER…]
// Runs the corpus on a native build and on the WASM build, and compares the traces. With --mutants it is a fuzzer
// of whole runs: it takes that many cases at random, and damages each first.
import { parseArgs } from 'node:util';
import { CLI_BUDGET } from '../web/engine/input.ts';
import { findExpectations, loadBuiltSimulator } from './corpus/runner.js';
import { findDisparity } from './parity/compare.js';
import { MUTANT_DEPTH, mutants } from './parity/mutate.js';

const { values, positionals } = parseArgs({
  options: { mutants: { type: 'string' }, seed: { type: 'string', default: '1' }, preset: { type: 'string' } },
  allowPositionals: true,
});
const cases = (positionals.length > 0 ? positionals : ['tests/corpus']).flatMap(findExpectations);

const depth = values.mutants ? MUTANT_DEPTH : { budget: CLI_BUDGET, frames: 2000 };
const simulator = await loadBuiltSimulator();
const tally = { programs: 0, disparities: 0 };
for (const program of values.mutants ? mutants(cases, Number(values.mutants), Number(values.seed)) : cases) {
  const disparity = await findDisparity(simulator, program, depth, values.preset);
  tally.programs++;
  if (disparity === undefined) continue;
  tally.disparities++;
  console.log(`== ${program.name}\n${disparity}\n`);
}
console.log(tally);
process.exitCode = tally.disparities > 0 ? 1 : 0;
