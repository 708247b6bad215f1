// 100,000 callbacks against 10,000, with tracing on.
import { loadBuiltSimulator } from '../../tools/corpus/runner.js';
import { FLOODS } from './floods.js';
import { simulate, timeInTurns } from './measure.js';

/** The most that a module of its own held while it ran the program. */
async function peakMemory(source) {
  const simulator = await loadBuiltSimulator();
  await simulate(simulator, source);
  return simulator.memoryUse.peak;
}

export default async function* scaling(simulator) {
  for (const [name, flood] of Object.entries(FLOODS)) {
    const [many, few] = [flood(100_000), flood(10_000)];
    const run = (source) => async () => (await simulate(simulator, source)).dispose();
    const [long, short] = await timeInTurns([run(many), run(few)]);
    yield { what: `Time for 10 times the ${name}`, value: long / short, atMost: 12 };
    yield {
      what: `Memory for 10 times the ${name}`,
      value: (await peakMemory(many)) / (await peakMemory(few)),
      atMost: 12,
    };
  }
}
