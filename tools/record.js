// node tools/record.js [--runtime NAME]… [--runs N] CASE…: writes what real Node or Chromium prints beside each case.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { openChromium } from './browser/chromium.js';
import { findCases, inScratchCopy, readRecord, runProcess, sameOutcome } from './corpus/cases.js';
import { ORACLE_VERSIONS, oracleNode } from './setup/environments.js';

const RUNTIMES = [...Object.keys(ORACLE_VERSIONS), 'browser'];

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    runtime: { type: 'string', multiple: true, default: ['node22'] },
    runs: { type: 'string', default: '8' },
  },
});
if (positionals.length === 0 || !values.runtime.every((name) => RUNTIMES.includes(name))) {
  console.error(`usage: node tools/record.js [--runtime ${RUNTIMES.join('|')}]… [--runs N] CASE…`);
  process.exit(2);
}

/**
 * @typedef {object} Oracle
 * @property {string} version
 * @property {(entry: string, folder: string) => Promise<import('./corpus/cases.js').Outcome>} run
 * @property {() => Promise<void>} [close]
 */

/** @param {keyof typeof ORACLE_VERSIONS} runtime @returns {Promise<Oracle>} */
async function nodeOracle(runtime) {
  const node = await oracleNode(runtime);
  const env = { PATH: process.env.PATH };
  return { version: ORACLE_VERSIONS[runtime], run: (entry, cwd) => runProcess(node, [entry], { cwd, env }) };
}

/** @returns {Promise<Oracle>} */
async function browserOracle() {
  const chromium = await openChromium();
  /** @type {Oracle['run']} */
  const run = async (entry, folder) => {
    const files = readdirSync(folder).map((name) => [name, readFileSync(path.join(folder, name), 'utf8')]);
    return { stdout: await chromium.run({ entry, files: Object.fromEntries(files) }), exit: 0 };
  };
  return { ...chromium, run };
}

/** Each distinct outcome, the commonest first. @param {import('./corpus/cases.js').Case} testCase @param {Oracle} oracle */
async function observe(testCase, oracle) {
  /** @type {import('./corpus/cases.js').CaseRecord[string]['outcomes']} */
  const outcomes = [];
  for (let run = 0; run < Number(values.runs); run++) {
    const { stdout, exit } = await inScratchCopy(testCase, (folder) => oracle.run(testCase.entry, folder));
    const seen = outcomes.find((outcome) => sameOutcome(outcome, { stdout, exit }));
    if (seen) seen.count++;
    else outcomes.push({ stdout, exit, count: 1 });
  }
  return outcomes.sort((a, b) => b.count - a.count);
}

for (const runtime of /** @type {(keyof ORACLE_VERSIONS | 'browser')[]} */ (values.runtime)) {
  const oracle = await (runtime === 'browser' ? browserOracle() : nodeOracle(runtime));
  for (const testCase of positionals.flatMap(findCases)) {
    const outcomes = await observe(testCase, oracle);
    const record = { ...readRecord(testCase), [runtime]: { version: oracle.version, outcomes } };
    writeFileSync(testCase.recordFile, `${JSON.stringify(record, null, 2)}\n`);
    const seen = outcomes.map(({ exit, count }) => `${count} × exit ${exit}`).join(', ');
    console.log(`${path.relative('.', testCase.source)} on ${runtime}: ${seen}`);
  }
  await oracle.close?.();
}
