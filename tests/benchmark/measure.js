// Timing. Contenders take turns, so that a busy machine slows them alike.

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export const geometricMean = (values) =>
  Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);

/** The median milliseconds that each of `actions` takes, after a round to warm up. */
export async function timeInTurns(actions, rounds = 7) {
  const times = actions.map(() => []);
  for (let round = 0; round <= rounds; round++) {
    for (const [index, action] of actions.entries()) {
      const start = performance.now();
      await action();
      if (round > 0) times[index].push(performance.now() - start);
    }
  }
  return times.map(median);
}

/** Runs `source` to its end and gives the simulation, which the caller disposes of. */
export async function simulate(simulator, source, input = {}) {
  const simulation = simulator.start({ files: { 'main.js': source }, entry: 'main.js', budget: 1e12, ...input });
  const { exitCode, ending } = await simulation.run();
  if (exitCode !== 0) throw new Error(`A benchmark's program did not finish: ${JSON.stringify(ending)}`);
  return simulation;
}
