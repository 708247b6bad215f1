import type { Command } from '../command.ts';
import { exitCodeOf, reportDamage, reportReplies } from '../ending.ts';
import { loadSimulator } from '../engine.ts';
import { openProgram, PROGRAM_OPTIONS } from '../program.ts';

export default {
  summary: "Prints the program's output and exits with its code. Its own arguments follow --.",
  operands: ['FILE'],
  options: PROGRAM_OPTIONS,

  async run(invocation) {
    const program = await openProgram(invocation);
    const { input, hooks } = program;
    const simulator = await loadSimulator();
    const simulation = simulator.start(
      { ...input, trace: false },
      { ...hooks, onOutput: ({ stream, text }) => process[stream].write(text) },
    );
    const result = await simulation.run();
    reportReplies(result);
    await reportDamage(program, result);
    return exitCodeOf(result);
  },
} satisfies Command;
