// Compares many generated programs with real Node.
/** @import { Comparison } from './compare.js' */
import { isPredicted } from './compare.js';
import { generateProgram } from './programs.js';

/**
 * @typedef {object} Campaign
 * @property {number} seed The first one.
 * @property {number} count How many programs to compare.
 * @property {number} runs How often to run each on real Node.
 * @property {number} [together] How many may share a process of real Node, one after another.
 * @property {boolean} isRacy Otherwise only programs whose output is guaranteed are compared.
 * @property {(report: string) => void} report Receives each mismatch, shrunk.
 * @property {(tally: object) => void} [onProgress]
 */

const SIZES = { racy: 7, orderly: 22 };
const MOST_REPORTS = 3;
/** A search that takes more than this has found races. */
const ORDERLY_BUDGET = 2_000_000;

/**
 * The next programs to compare, each with its prediction. Odd ones are ES modules, except on Node 10.
 * @param {Comparison} comparison @param {Campaign} campaign @param {{ passedOver: number }} tally
 */
async function* subjects(comparison, { seed, count, isRacy, together = 1 }, tally) {
  const major = Number(comparison.runtime.replace('node', ''));
  let batch = [];
  for (let made = 0; made < count; seed++) {
    const module = major === 10 || made % 2 === 0 ? 'cjs' : 'esm';
    const program = generateProgram(seed, { module, size: SIZES[isRacy ? 'racy' : 'orderly'], isRacy, major });
    const predicted = await comparison.predict(program, isRacy ? undefined : ORDERLY_BUDGET);
    if (predicted.shortfall === 'stopped') throw new Error(`The program of seed ${seed} could not be simulated.`);
    if (!isRacy && predicted.verdict !== 'guaranteed') {
      tally.passedOver++;
      continue;
    }
    batch.push({ seed, program, predicted });
    if (++made < count && batch.length < together) continue;
    yield batch;
    batch = [];
  }
}

/** @param {Comparison} comparison @param {Campaign} campaign */
export async function fuzz(comparison, campaign) {
  const { runs, report } = campaign;
  const tally = { programs: 0, passedOver: 0, alone: 0, races: 0, runs: 0, unlistedRuns: 0, contradictions: 0 };
  let reports = 0;
  for await (const batch of subjects(comparison, campaign, tally)) {
    const shared = batch.length > 1 ? await comparison.runTogether(batch.map(({ program }) => program)) : [];
    for (const [index, { seed, program, predicted }] of batch.entries()) {
      // Only a process of its own can convict a program.
      const isAlone = !shared[index] || !isPredicted(shared[index], predicted);
      const surprises = isAlone ? await comparison.surprises(program, predicted, runs) : [];
      tally.programs++;
      tally.alone += Number(isAlone);
      tally.races += Number(predicted.verdict === 'race');
      tally.runs += isAlone ? runs : 1;
      tally.unlistedRuns += surprises.length;
      tally.contradictions += predicted.verdict === 'guaranteed' ? surprises.length : 0;
      // One stray run of a race may be a long stall.
      const isTelling = surprises.length > (predicted.verdict === 'guaranteed' ? 0 : runs / 4);
      if (isTelling && reports++ < MOST_REPORTS) {
        const shrunk = await comparison.shrink(program, predicted, surprises[0], Math.min(runs, 4));
        report(`Seed ${seed}, as ${program.module}:\n${shrunk}\n`);
      }
    }
    campaign.onProgress?.(tally);
  }
  return tally;
}
