// node tools/browser/differential.js [--count N] [--seed N] [--racy]
// Runs generated programs on the built engine and in real Chromium, and prints each mismatch, shrunk.
import { parseArgs } from 'node:util';
import { loadBuiltSimulator } from '../corpus/runner.js';
import { openChromium } from './chromium.js';
import { fuzz } from './fuzz.js';

const { values } = parseArgs({
  options: {
    count: { type: 'string', default: '200' },
    seed: { type: 'string', default: '1' },
    racy: { type: 'boolean', default: false },
  },
});
const simulator = await loadBuiltSimulator();
const chromium = await openChromium();
const campaign = { seed: Number(values.seed), count: Number(values.count), isRacy: values.racy, report: console.log };
const tally = await fuzz(simulator, chromium, campaign).finally(chromium.close);
console.log(chromium.version, tally);
process.exitCode = tally.contradictions > 0 ? 1 : 0;
