// Compares many generated programs with real Node.
/** @import { Comparison } from './compare.js' */
import { generateProgram } from './programs.js';

/**
 * @typedef {object} Campaign
 * @property {number} seed The first one.
 * @property {number} count How many programs to compare.
 * @property {number} runs How often to run each on real Node.
 * @property {boolean} isRacy Otherwise only programs whose output is guaranteed are compared.
 * @property {(report: string) => void} report Receives each mismatch, shrunk.
 */

const SIZES = { racy: 7, orderly: 22 };
const MOST_REPORTS = 8;

/** Odd programs are ES modules, except on Node 10. @param {Comparison} comparison @param {Campaign} campaign */
export async function fuzz(comparison, { seed, count, runs, isRacy, report }) {
  const major = Number(comparison.runtime.replace('node', ''));
  const tally = { programs: 0, passedOver: 0, races: 0, runs: 0, unlistedRuns: 0, contradictions: 0 };
  for (let reports = 0; tally.programs < count; seed++) {
    const module = major === 10 || tally.programs % 2 === 0 ? 'cjs' : 'esm';
    const program = generateProgram(seed, { module, size: SIZES[isRacy ? 'racy' : 'orderly'], isRacy, major });
    const predicted = await comparison.predict(program);
    if (predicted.shortfall === 'stopped') throw new Error(`The program of seed ${seed} could not be simulated.`);
    if (!isRacy && predicted.verdict !== 'guaranteed') {
      tally.passedOver++;
      continue;
    }

    const surprises = await comparison.surprises(program, predicted, runs);
    tally.programs++;
    tally.races += Number(predicted.verdict === 'race');
    tally.runs += runs;
    tally.unlistedRuns += surprises.length;
    tally.contradictions += predicted.verdict === 'guaranteed' ? surprises.length : 0;
    // One stray run of a race may be a long stall.
    const isTelling = surprises.length > (predicted.verdict === 'guaranteed' ? 0 : runs / 4);
    if (isTelling && reports++ < MOST_REPORTS) {
      const shrunk = await comparison.shrink(program, predicted, surprises[0], Math.min(runs, 4));
      report(`Seed ${seed}, as ${module}:\n${shrunk}\n`);
    }
  }
  return tally;
}
