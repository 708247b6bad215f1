/** @import { Toolchain } from '../setup/toolchain.js' */
import { readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { root, SetupError, sourceFiles } from '../setup/machine.js';
import { jobs } from '../setup/toolchain.js';

const REPORT = path.join(root, 'build/tests.tap');
const TEN_MINUTES = 600_000;

/** Runs every node:test suite, and counts the tests. A skipped test counts as failed. @param {Toolchain} toolchain */
export async function nodeSuites(toolchain) {
  rmSync(REPORT, { force: true });
  const options = [
    ...['--test', `--test-concurrency=${jobs}`, `--test-timeout=${TEN_MINUTES}`],
    ...['--test-reporter=dot', '--test-reporter-destination=stdout'],
    ...['--test-reporter=tap', `--test-reporter-destination=${REPORT}`],
  ];
  const failure = await toolchain
    .run('node', [...options, ...sourceFiles(['tests'], /\.test\.[jt]s$/)])
    .catch((error) => error);

  const report = readFileSync(REPORT, 'utf8');
  const count = (/** @type {string} */ name) => Number(report.match(new RegExp(`^# ${name} (\\d+)$`, 'm'))?.[1] ?? 0);
  const passed = count('pass');
  const failed = count('tests') - passed;
  if (failed === 0 && (failure || passed === 0)) throw new SetupError('The test runner did not finish.');
  return { passed, failed };
}
