// Runs corpus cases on the built engine and compares them with their records.
/** @import { Case, Outcome } from './cases.js' */
/** @import { RunInput, Runtime } from '../../web/engine/input.ts' */
import path from 'node:path';
import { OWN_FAILURE } from '../../cli/command.ts';
import { Disk, withInput } from '../../cli/disk.ts';
import { explainStop } from '../../cli/ending.ts';
import { loadSimulator } from '../../cli/engine.ts';
import { CLI_BUDGET } from '../../web/engine/input.ts';
import { textOf } from '../../web/engine/result.ts';
import { root } from '../setup/machine.js';
import { findCases, inScratchCopy, readRecord, runProcess, sameOutcome } from './cases.js';

/** @typedef {{ testCase: Case, runtime: Runtime, name: string, outcomes: Outcome[] }} Expectation */

/** The WASM build, without the bundle around it. */
export const loadBuiltSimulator = () => loadSimulator(path.join(root, 'build/engine'));

/** @type {ReturnType<typeof loadBuiltSimulator> | undefined} */
let simulator;

/**
 * One for each case at or below `target` and each runtime in its record.
 * @param {string} target @returns {Expectation[]}
 */
export function findExpectations(target) {
  return findCases(target).flatMap((testCase) => {
    const record = Object.entries(readRecord(testCase));
    const file = path.relative(root, testCase.source);
    if (record.length === 0) throw new Error(`${file} has no record. Make one with: node tools/record.js ${file}`);
    return record.map(([runtime, { outcomes }]) => ({
      testCase,
      runtime: /** @type {Runtime} */ (runtime),
      name: `${file} on ${runtime}`,
      outcomes,
    }));
  });
}

/** Makes the engine collect garbage after every allocation. */
export const EAGER_COLLECTION = { env: { LOOPLINE_COLLECT_EAGERLY: '1' } };

/**
 * Runs a case as `loopline run` would, but in this process.
 * @param {Expectation} expectation @param {Partial<RunInput>} [settings]
 */
export function runInProcess({ testCase, runtime }, settings) {
  return inScratchCopy(testCase, async (cwd) => {
    const entry = path.join(cwd, testCase.entry);
    const { readFile, listDirectory } = new Disk(entry, cwd);
    const input = { files: {}, entry, cwd, runtime, trace: false, budget: CLI_BUDGET, ...settings };
    const emptyStdin = withInput(readFile, () => new Uint8Array());
    try {
      const simulation = (await (simulator ??= loadBuiltSimulator())).start(input, {
        readFile: emptyStdin,
        listDirectory,
      });
      const result = await simulation.run();
      simulation.dispose();
      const stderr = result.exitCode === null ? await explainStop(result) : textOf(result, 'stderr');
      return { stdout: textOf(result, 'stdout'), stderr, exit: result.exitCode ?? OWN_FAILURE };
    } catch (error) {
      // A trap may leave the module's memory in any state.
      simulator = undefined;
      return { stdout: '', stderr: String(/** @type {Error} */ (error).stack ?? error), exit: OWN_FAILURE };
    }
  });
}

/** Runs a case with the built command. @param {Expectation} expectation */
export function runThroughCli({ testCase, runtime }) {
  const args = [path.join(root, 'lib/cli.js'), 'run', testCase.entry, '--runtime', runtime];
  return inScratchCopy(testCase, (cwd) => runProcess(process.execPath, args, { cwd }));
}

/**
 * How `actual` differs from the commonest recorded outcome. Undefined if it is any of them.
 * @param {Expectation} expectation @param {Outcome & { stderr: string }} actual
 */
export function describeMismatch({ outcomes }, actual) {
  if (outcomes.some((outcome) => sameOutcome(outcome, actual))) return undefined;
  const [printed, recorded] = [actual, outcomes[0]].map(({ stdout }) => stdout.split('\n'));
  const line = [...recorded, undefined].findIndex((text, index) => text !== printed[index]);
  const difference =
    line < 0
      ? `exit ${actual.exit}, expected ${outcomes[0].exit}`
      : `line ${line + 1} is ${JSON.stringify(printed[line])}, expected ${JSON.stringify(recorded[line])}`;
  return [difference, ...actual.stderr.split('\n').filter(Boolean).slice(0, 6)].join('\n    ');
}
