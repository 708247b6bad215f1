import { Failure, type Command } from '../command.ts';
import { explainStop } from '../ending.ts';
import { loadSimulator } from '../engine.ts';
import { readText } from '../files.ts';
import { budgetOf, chosenVariant, SIMULATION_OPTIONS } from '../program.ts';
import { JITTER_OPTION, jitterOf } from '../search.ts';
import { judge } from '../stated-output.ts';
import { findExamples, type Example } from '../tutorial.ts';

/** The settings on an example's fence, which override the command's. */
function ownVariant(file: string, { settings, fence }: Example) {
  try {
    return chosenVariant(settings);
  } catch (error) {
    throw new Failure(`${file}:${fence}: ${(error as Failure).message.replace('--', '')}`);
  }
}

export default {
  summary: 'Runs the JavaScript blocks of a tutorial and verifies the output stated for each.',
  operands: ['FILE.md…'],
  options: { ...SIMULATION_OPTIONS, ...JITTER_OPTION },

  async run(invocation) {
    const defaults = { ...chosenVariant(invocation.options), budget: budgetOf(invocation), trace: false };
    const jitter = jitterOf(invocation);
    const examples = invocation.operands.flatMap((file) =>
      findExamples(readText(file)).map((example) => ({ file, example })),
    );
    const simulator = await loadSimulator();
    let wrong = 0;
    let unchecked = 0;

    for (const { file, example } of examples) {
      const { files, entry, fence } = example;
      const simulation = simulator.start({ files, entry, ...defaults, ...ownVariant(file, example) });
      const result = await simulation.run();

      // A server that has printed all it will and now waits is an ordinary example.
      const isComplete = result.exitCode !== null || (result.ending.kind === 'alive' && result.ending.idle);
      const difference = isComplete ? judge(example, result, await simulation.outcomes({ jitter })) : undefined;
      simulation.dispose();
      if (!isComplete) {
        unchecked++;
        console.log(`${file}:${fence}: not checked. ${await explainStop(result)}`);
      } else if (difference) {
        wrong++;
        console.log(`${file}:${difference.line}: ${difference.message}`);
      }
    }

    if (examples.length === 0) console.log('No JavaScript block is followed by a stated output.');
    console.log(`${examples.length - wrong - unchecked} passed, ${wrong + unchecked} failed`);
    if (wrong === 0 && unchecked > 0)
      throw new Failure('Not every example could be run. Add "skip" after its language to leave one out.');
    return wrong > 0 ? 1 : 0;
  },
} satisfies Command;
