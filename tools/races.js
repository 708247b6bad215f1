// node tools/races.js: checks that real Node gives every outcome that Loopline lists for the corpus's races. One that
// is not in a case's record is provoked with a stall.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { inScratchCopy, runProcess } from './corpus/cases.js';
import { findExpectations, loadBuiltSimulator } from './corpus/runner.js';
import { oracleNode } from './setup/environments.js';
import { root } from './setup/machine.js';

const MOST_ATTEMPTS = 200;
const STALLS = ['--import', path.join(root, 'tools/races/stall-stats.js')];

const simulator = await loadBuiltSimulator();
const node = await oracleNode('node22');
const tally = { listed: 0, recorded: 0, provoked: 0 };

for (const { name, testCase, runtime, outcomes } of findExpectations(path.join(root, 'tests/corpus/races'))) {
  if (runtime !== 'node22') continue;
  const { entry, source } = testCase;
  const simulation = simulator.start({ entry, files: { [entry]: readFileSync(source, 'utf8') } });
  const unseen = new Set((await simulation.outcomes()).outcomes.map(({ stdout }) => stdout));
  simulation.dispose();

  tally.listed += unseen.size;
  for (const { stdout } of outcomes) tally.recorded += Number(unseen.delete(stdout));
  for (let attempt = 0; unseen.size > 0 && attempt < MOST_ATTEMPTS; attempt++) {
    const { stdout } = await inScratchCopy(testCase, (cwd) => runProcess(node, [...STALLS, entry], { cwd }));
    tally.provoked += Number(unseen.delete(stdout));
  }
  for (const stdout of unseen) console.log(`${name} never printed ${JSON.stringify(stdout)}`);
}
console.log(tally);
process.exitCode = tally.recorded + tally.provoked < tally.listed ? 1 : 0;
