// node tools/differential.js [--runtime NAME] [--count N] [--seed N] [--runs N] [--together N] [--racy]
// Runs generated programs on the built engine and on real Node, and prints each mismatch, shrunk.
/** @import { ORACLE_VERSIONS } from './setup/environments.js' */
import { parseArgs } from 'node:util';
import { loadBuiltSimulator } from './corpus/runner.js';
import { Comparison } from './differential/compare.js';
import { fuzz } from './differential/fuzz.js';

const { values } = parseArgs({
  options: {
    runtime: { type: 'string', default: 'node22' },
    count: { type: 'string', default: '200' },
    seed: { type: 'string', default: '1' },
    runs: { type: 'string', default: '1' },
    together: { type: 'string', default: '1' },
    racy: { type: 'boolean', default: false },
  },
});
const runtime = /** @type {keyof typeof ORACLE_VERSIONS} */ (values.runtime);
const tally = await fuzz(new Comparison(await loadBuiltSimulator(), runtime), {
  seed: Number(values.seed),
  count: Number(values.count),
  runs: Number(values.runs),
  together: Number(values.together),
  isRacy: values.racy,
  report: console.log,
  onProgress: (soFar) => process.stderr.write(`${JSON.stringify(soFar)}\r`),
});
console.log(runtime, tally);
process.exitCode = tally.contradictions > 0 ? 1 : 0;
