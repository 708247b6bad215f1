import type { Outcome } from '../../web/engine/analysis.ts';
import { explainVerdict } from '../../web/narration/analysis.ts';
import type { Command } from '../command.ts';
import { exitCodeOf } from '../ending.ts';
import { loadSimulator } from '../engine.ts';
import { openProgram, SIMULATION_OPTIONS } from '../program.ts';
import { JITTER_OPTION, jitterOf } from '../search.ts';

/** A `~` marks the lines that can move. */
function listing(title: string, { stdout, exit, choices, movable }: Outcome): string {
  const ending = exit === null ? 'never exits' : `exit ${exit}`;
  const lines = stdout === '' ? [] : stdout.replace(/\n$/, '').split('\n');
  const marked = new Set(movable);
  return [
    `${title} (${ending}), ${choices ? `with --choices ${choices}` : 'the usual run'}:`,
    ...lines.map((line, index) => `${marked.has(index) ? '~' : ' '} ${line}`),
  ].join('\n');
}

export default {
  summary: 'Lists every output that the program can give, and says whether its order is guaranteed.',
  operands: ['FILE'],
  options: { ...SIMULATION_OPTIONS, ...JITTER_OPTION, json: { help: 'Print JSON' } },

  async run(invocation) {
    const jitter = jitterOf(invocation);
    const { input, hooks } = await openProgram(invocation);
    const simulation = (await loadSimulator()).start({ ...input, choices: '', trace: false }, hooks);
    const found = await simulation.outcomes({ jitter });
    // If not even the usual run can be simulated, fail as `run` does.
    if (found.shortfall === 'stopped' && found.outcomes.length === 0) await exitCodeOf(await simulation.run());

    const { headline, reason } = explainVerdict(found);
    const parts = [
      `${headline}. ${reason}`,
      ...found.outcomes.map((outcome, index) => listing(`Outcome ${index + 1}`, outcome)),
      ...(found.stalled ? [listing('After a stall', found.stalled)] : []),
    ];
    console.log(invocation.options.json === undefined ? parts.join('\n\n') : JSON.stringify(found, null, 2));
    return 0;
  },
} satisfies Command;
