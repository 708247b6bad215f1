// What recording costs, in time and in memory.
import { FLOODS } from './floods.js';
import { simulate, timeInTurns } from './measure.js';

const CALLBACKS = 50_000;

async function weigh(simulator, source, trace) {
  const before = simulator.memoryUse.now;
  const simulation = await simulate(simulator, source, { trace });
  // Checkpoints are made for the first frame that needs them.
  if (trace) simulation.frame(simulation.result.steps - 1);
  const bytes = simulator.memoryUse.now - before;
  simulation.dispose();
  return { bytes, steps: simulation.result.steps };
}

export default async function* tracing(simulator) {
  for (const [name, flood] of Object.entries(FLOODS)) {
    const source = flood(CALLBACKS);
    const run = (trace) => async () => (await simulate(simulator, source, { trace })).dispose();
    const [on, off] = await timeInTurns([run(true), run(false)]);
    yield { what: `Tracing on against off: ${name}`, value: on / off, atMost: 3 };

    const [traced, plain] = [await weigh(simulator, source, true), await weigh(simulator, source, false)];
    yield {
      what: `Bytes of trace for each step: ${name}`,
      value: (traced.bytes - plain.bytes) / traced.steps,
      atMost: 64,
    };
  }
}
