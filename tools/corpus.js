// node tools/corpus.js [CASE…]: compares the built engine with the records, showing only what differs.
import path from 'node:path';
import { describeMismatch, findExpectations, runInProcess } from './corpus/runner.js';
import { root } from './setup/machine.js';

const targets = process.argv.length > 2 ? process.argv.slice(2) : [path.join(root, 'tests/corpus')];
const expectations = targets.flatMap(findExpectations);
let failed = 0;
for (const expectation of expectations) {
  const mismatch = describeMismatch(expectation, await runInProcess(expectation));
  if (mismatch === undefined) continue;
  failed++;
  console.log(`${expectation.name}: ${mismatch}`);
}
console.log(`${expectations.length - failed} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
