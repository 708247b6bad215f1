// Runs a program on the built engine, for the tests of its steps.
import { loadBuiltSimulator } from '../../../tools/corpus/runner.js';
import { formIn } from '../../../web/narration/catalogue.ts';
import { english, narrate } from '../../../web/narration/index.ts';

export const simulator = await loadBuiltSimulator();

export const PUZZLE = `console.log('start');
setTimeout(() => console.log('timeout'), 0);
Promise.resolve().then(() => console.log('promise'));
process.nextTick(() => console.log('tick'));
console.log('end');
`;

export const inputOf = (source, more = {}) => ({
  entry: 'main.js',
  ...more,
  files: { 'main.js': source, ...more.files },
});

export async function run(source, more) {
  const simulation = simulator.start(inputOf(source, more));
  await simulation.run();
  return simulation;
}

export const framesOf = (simulation) =>
  Array.from({ length: simulation.result.steps }, (_, step) => simulation.frame(step));

export const headlinesOf = (simulation) => framesOf(simulation).map((frame) => narrate(frame.narration).headline);

/** Whether a step has a headline and a reason, and a value for each of their arguments. */
export function isFullyNarrated(narration) {
  const [headline, reason] = english[formIn(english, narration)] ?? [];
  const names = [...`${headline} ${reason}`.matchAll(/\{(\w+)\}/g)].map(([, name]) => name);
  return Boolean(headline && reason) && names.every((name) => (narration.args[name] ?? '') !== '');
}

/** The frame of the step that prints `text`. */
export const printing = (simulation, text) =>
  simulation.frame(simulation.result.output.find((entry) => entry.text === `${text}\n`).step);
