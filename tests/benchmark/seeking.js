// Frames at scattered steps of the longest trace there can be, against those of a short one.
import assert from 'node:assert/strict';
import { FLOODS } from './floods.js';
import { simulate, timeInTurns } from './measure.js';

const SEEKS = 500;
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

export default async function* seeking(simulator) {
  for (const [name, flood] of Object.entries(FLOODS)) {
    const sample = await simulate(simulator, flood(1000));
    const stepsEach = sample.result.steps / 1000;
    sample.dispose();
    const long = await simulate(simulator, flood(Math.ceil(1_100_000 / stepsEach)));
    const short = await simulate(simulator, flood(Math.ceil(1000 / stepsEach)));
    assert.ok(long.result.steps >= 999_000, `${long.result.steps} steps`);

    const seekAround = (simulation) => () => {
      for (let seek = 0; seek < SEEKS; seek++) simulation.frame(((seek * GOLDEN_RATIO) % 1) * simulation.result.steps);
    };
    const [far, near] = await timeInTurns([seekAround(long), seekAround(short)]);
    yield { what: `Seeking in 1,000,000 steps against 1,000: ${name}`, value: far / near, atMost: 3 };
    long.dispose();
    short.dispose();
  }
}
