import type { PrintedLine } from '../../web/engine/analysis.ts';
import type { Journey } from '../../web/engine/frame.ts';
import { explainWhy } from '../../web/narration/analysis.ts';
import { Failure, type Command } from '../command.ts';
import { exitCodeOf } from '../ending.ts';
import { loadSimulator } from '../engine.ts';
import { openProgram, PROGRAM_OPTIONS } from '../program.ts';
import { JITTER_OPTION, jitterOf } from '../search.ts';

/** The index of the line that `wanted` names: by its number, else by its whole text, else by a part of it. */
function findLine(lines: PrintedLine[], wanted: string): number {
  if (/^[1-9]\d*$/.test(wanted) && Number(wanted) <= lines.length) return Number(wanted) - 1;
  const having = (test: (text: string) => boolean) => lines.flatMap(({ text }, index) => (test(text) ? [index] : []));
  const whole = having((text) => text.trim() === wanted.trim());
  const found = whole.length > 0 ? whole : having((text) => text.includes(wanted));
  if (found.length === 1) return found[0];
  if (found.length === 0) throw new Failure(`No line of the output is "${wanted}". It has ${lines.length} lines.`);
  const numbers = found.slice(0, 10).map((index) => index + 1);
  throw new Failure(`"${wanted}" fits lines ${numbers.join(', ')} of the output. Give a line's number instead.`);
}

function describeLink({ chip: { label, api, lane, span } }: Journey): string {
  if (lane === 'script') return label;
  return `${label}, through ${lane}${api ? `, by ${api}` : ''}${span ? ` on line ${span.line}` : ''}`;
}

export default {
  summary: 'Says why output line A comes before line B. Each is a line number, from 1, or its text.',
  operands: ['FILE', 'A', 'B'],
  options: { ...PROGRAM_OPTIONS, ...JITTER_OPTION },

  async run(invocation) {
    const jitter = jitterOf(invocation);
    const { input, hooks } = await openProgram(invocation);
    const simulation = (await loadSimulator()).start(input, hooks);
    const result = await simulation.run();
    if (result.ending.kind !== 'alive') await exitCodeOf(result);

    const lines = simulation.lines();
    const [a, b] = invocation.operands.slice(1).map((wanted) => findLine(lines, wanted));
    if (a === b) throw new Failure('A and B are the same line.');
    if (lines[Math.max(a, b)].step === undefined) throw new Failure('That line comes after the last recorded step.');
    await simulation.outcomes({ jitter });
    const why = simulation.why(a, b);

    const name = (index: number) => `line ${index + 1} (${JSON.stringify(lines[index].text)})`;
    const { headline, reason } = explainWhy(why);
    console.log(`In this run, ${name(why.first)} comes before ${name(why.second)}.\n${headline} ${reason}`);
    for (const index of [why.first, why.second]) {
      const chain = simulation.causes(lines[index].step ?? 0).map(describeLink);
      console.log(`\nWhat led to ${name(index)}:\n  ${chain.join('\n  → ')}`);
    }
    return 0;
  },
} satisfies Command;
