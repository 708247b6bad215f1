import { CLI_BUDGET, WORK_PER_SECOND, type RunInput } from '../engine/input.ts';
import { textOf, type Result } from '../engine/result.ts';
import type { Simulation, Simulator } from '../engine/simulator.ts';
import { pick, PROGRAM_FIELDS } from '../formats/session.ts';
import { validateScenario } from '../formats/validate.ts';
import { narrate } from '../narration/index.ts';
import type { Program, Simulate, SimulateOptions } from './contract.ts';

function inputOf(source: string | Program, options: SimulateOptions): RunInput {
  const given = typeof source === 'string' ? { files: { 'main.js': source }, entry: 'main.js' } : source;
  const program = pick({ ...given, ...pick(options, ['runtime', 'module']) }, PROGRAM_FIELDS);
  validateScenario('This program', { version: 1, ...program, files: program.files ?? {} });
  const { budget = CLI_BUDGET / WORK_PER_SECOND } = options;
  if (!(budget > 0 && budget <= 1e6)) throw new RangeError('budget must be a number from above 0 to 1000000.');
  // A copy, so that a later rerun is not affected by what the caller does with theirs.
  return { ...structuredClone(program), budget: Math.ceil(budget * WORK_PER_SECOND) };
}

/**
 * Makes `simulate` for one environment. Only the latest run stays in the engine's memory, and an earlier one is
 * rerun when its steps are asked for, so callers have nothing to free.
 */
export function simulateWith(load: () => Promise<Simulator>): Simulate {
  let simulator: Simulator | undefined;
  let latest: { input: RunInput; simulation: Simulation; result: Result } | undefined;
  let queue: Promise<unknown> = Promise.resolve();

  function withRun<T>(input: RunInput, read: (run: NonNullable<typeof latest>) => T): Promise<T> {
    const answer = queue.then(async () => {
      simulator ??= await load();
      if (latest?.input !== input) {
        latest?.simulation.dispose();
        latest = undefined;
        const simulation = simulator.start(input);
        latest = { input, simulation, result: await simulation.run() };
      }
      return read(latest);
    });
    queue = answer.catch(() => {});
    return answer;
  }

  return async (program, options = {}) => {
    const input = inputOf(program, options);
    const result = await withRun(input, (run) => run.result);
    return {
      stdout: textOf(result, 'stdout'),
      stderr: textOf(result, 'stderr'),
      ...pick(result, ['exitCode', 'ending', 'output', 'steps']),
      async step(index) {
        if (!Number.isInteger(index) || index < 0 || index >= result.steps) {
          throw new RangeError(`There is no step ${index}: the run has ${result.steps}.`);
        }
        const frame = await withRun(input, ({ simulation }) => simulation.frame(index));
        return { ...frame, ...narrate(frame.narration) };
      },
    };
  };
}
