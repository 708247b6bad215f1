// node tools/corpus.js [--collect] [CASE…]: compares the built engine with the records, showing only what differs.
// With --collect, the engine collects garbage after every allocation.
import path from 'node:path';
import { parseArgs } from 'node:util';
import { describeMismatch, EAGER_COLLECTION, findExpectations, runInProcess } from './corpus/runner.js';
import { root } from './setup/machine.js';

const { values, positionals } = parseArgs({ options: { collect: { type: 'boolean' } }, allowPositionals: true });
const targets = positionals.length > 0 ? positionals : [path.join(root, 'tests/corpus')];
const expectations = targets.flatMap(findExpectations);
let failed = 0;
for (const expectation of expectations) {
  const mismatch = describeMismatch(
    expectation,
    await runInProcess(expectation, values.collect ? EAGER_COLLECTION : {}),
  );
  if (mismatch === undefined) continue;
  failed++;
  console.log(`${expectation.name}: ${mismatch}`);
}
console.log(`${expectations.length - failed} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
