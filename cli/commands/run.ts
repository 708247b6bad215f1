import type { Command } from '../command.ts';
import { exitCodeOf } from '../ending.ts';
import { loadSimulator } from '../engine.ts';
import { openProgram, PROGRAM_OPTIONS } from '../program.ts';

export default {
  summary: "Prints the program's output and exits with its code. Its own arguments follow --.",
  operands: ['FILE'],
  options: PROGRAM_OPTIONS,

  async run(invocation) {
    const { input, hooks } = await openProgram(invocation);
    const simulator = await loadSimulator();
    const simulation = simulator.start(
      { ...input, trace: false },
      { ...hooks, onOutput: ({ stream, text }) => process[stream].write(text) },
    );
    return exitCodeOf(await simulation.run());
  },
} satisfies Command;
