// Compares many generated programs with real Chromium.
/** @import { Simulator } from '../../web/engine/simulator.ts' */
/** @import { Program } from '../differential/programs.js' */
import { simplifications } from '../differential/programs.js';
import { generateProgram, inputOf, listingOf } from './programs.js';

/** @typedef {Awaited<ReturnType<typeof import('./chromium.js').openChromium>>} Chromium */

const SEARCH_BUDGET = 30_000_000;
const SIZES = { racy: 6, orderly: 22 };
const BATCH = 20;
const MOST_REPORTS = 4;

/** @param {Simulator} simulator @param {Program} program */
async function predict(simulator, program) {
  const simulation = simulator.start(inputOf(program));
  try {
    const { verdict, shortfall, outcomes } = await simulation.outcomes({ budget: SEARCH_BUDGET });
    if (shortfall === 'stopped') throw new Error(`This could not be simulated:\n${listingOf(program.actions)}`);
    return { program, verdict, isComplete: !shortfall, outputs: outcomes.map(({ stdout }) => stdout) };
  } finally {
    simulation.dispose();
  }
}

/**
 * A report on the smallest program found that is still guaranteed and still wrong.
 * @param {Simulator} simulator @param {Chromium} chromium
 * @param {Awaited<ReturnType<typeof predict>>} prediction @param {string} actual
 * @returns {Promise<string>}
 */
async function shrink(simulator, chromium, { program, verdict, outputs }, actual) {
  for (const actions of verdict === 'guaranteed' ? simplifications(program.actions) : []) {
    const simpler = await predict(simulator, { ...program, actions });
    if (simpler.verdict !== verdict) continue;
    const [output] = await chromium.runTogether([inputOf(simpler.program)]);
    if (output !== simpler.outputs[0]) return shrink(simulator, chromium, simpler, output);
  }
  const show = (/** @type {string} */ output) => output.replaceAll('\n', ', ');
  const predicted = outputs.slice(0, 8).map((output) => `Loopline: ${show(output)}(${verdict})`);
  return [`// As ${program.module}`, listingOf(program.actions), `Chromium: ${show(actual)}`, ...predicted].join('\n');
}

/**
 * Without `isRacy`, only programs whose output is guaranteed are compared. With it, each runs in a page of its own,
 * and its output must be among those listed.
 * @param {Simulator} simulator @param {Chromium} chromium
 * @param {{ seed: number, count: number, isRacy: boolean, report: (text: string) => void }} campaign
 */
export async function fuzz(simulator, chromium, { seed, count, isRacy, report }) {
  const tally = { programs: 0, passedOver: 0, lines: 0, usual: 0, unlisted: 0, contradictions: 0 };
  while (tally.programs < count) {
    const batch = [];
    while (batch.length < Math.min(isRacy ? 1 : BATCH, count - tally.programs)) {
      const program = generateProgram(seed++, { size: SIZES[isRacy ? 'racy' : 'orderly'], isRacy });
      const prediction = await predict(simulator, program);
      if (isRacy ? prediction.isComplete : prediction.verdict === 'guaranteed') batch.push(prediction);
      else tally.passedOver++;
    }

    const inputs = batch.map(({ program }) => inputOf(program));
    const actual = isRacy ? [await chromium.run(inputs[0])] : await chromium.runTogether(inputs);
    for (const [index, prediction] of batch.entries()) {
      tally.programs++;
      tally.lines += actual[index].split('\n').length - 1;
      tally.usual += Number(prediction.outputs[0] === actual[index]);
      if (prediction.outputs.includes(actual[index])) continue;
      tally.contradictions += Number(prediction.verdict === 'guaranteed');
      if (tally.unlisted++ < MOST_REPORTS) report(await shrink(simulator, chromium, prediction, actual[index]));
    }
  }
  return tally;
}
