// npm run benchmark [-- NAME…]: measures the built product. Each figure is a ratio from this one run, or a size.
import { loadBuiltSimulator } from '../../tools/corpus/runner.js';

/** Each is a file here whose default export yields rows: `{ what, value, atMost?, atLeast? }`. */
const BENCHMARKS = ['latency', 'interpreter', 'tracing', 'seeking', 'scaling', 'playback', 'outcomes', 'download'];

const names = process.argv.length > 2 ? process.argv.slice(2) : BENCHMARKS;
const simulator = await loadBuiltSimulator();

console.log('| What | Measured | Goal |\n|---|---|---|');
for (const name of names) {
  const { default: rows } = await import(`./${name}.js`);
  for await (const { what, value, atMost, atLeast } of rows(simulator)) {
    const goal = atMost ? `at most ${atMost}` : atLeast ? `at least ${atLeast}` : '';
    const verdict = value > atMost || value < atLeast ? ' (missed)' : '';
    console.log(`| ${what} | ${Number(value.toPrecision(3))} | ${goal}${verdict} |`);
  }
}
