// node tools/record.js [--runtime NAME]… [--runs N] CASE…: writes what real Node prints beside each case.
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { findCases, inScratchCopy, readRecord, runProcess, sameOutcome } from './corpus/cases.js';
import { ORACLE_VERSIONS, oracleNode } from './setup/environments.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    runtime: { type: 'string', multiple: true, default: ['node22'] },
    runs: { type: 'string', default: '8' },
  },
});
if (positionals.length === 0 || !values.runtime.every((name) => Object.hasOwn(ORACLE_VERSIONS, name))) {
  console.error(`usage: node tools/record.js [--runtime ${Object.keys(ORACLE_VERSIONS).join('|')}]… [--runs N] CASE…`);
  process.exit(2);
}

/** Each distinct outcome, the commonest first. @param {import('./corpus/cases.js').Case} testCase @param {string} node */
async function observe(testCase, node) {
  /** @type {import('./corpus/cases.js').CaseRecord[string]['outcomes']} */
  const outcomes = [];
  for (let run = 0; run < Number(values.runs); run++) {
    const { stdout, exit } = await inScratchCopy(testCase, (cwd) =>
      runProcess(node, [testCase.entry], { cwd, env: { PATH: process.env.PATH } }),
    );
    const seen = outcomes.find((outcome) => sameOutcome(outcome, { stdout, exit }));
    if (seen) seen.count++;
    else outcomes.push({ stdout, exit, count: 1 });
  }
  return outcomes.sort((a, b) => b.count - a.count);
}

for (const runtime of /** @type {(keyof ORACLE_VERSIONS)[]} */ (values.runtime)) {
  const node = await oracleNode(runtime);
  for (const testCase of positionals.flatMap(findCases)) {
    const outcomes = await observe(testCase, node);
    const record = { ...readRecord(testCase), [runtime]: { version: ORACLE_VERSIONS[runtime], outcomes } };
    writeFileSync(testCase.recordFile, `${JSON.stringify(record, null, 2)}\n`);
    const seen = outcomes.map(({ exit, count }) => `${count} × exit ${exit}`).join(', ');
    console.log(`${path.relative('.', testCase.source)} on ${runtime}: ${seen}`);
  }
}
