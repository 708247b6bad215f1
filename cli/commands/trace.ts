import { once } from 'node:events';
import { traceJson, traceText } from '../../web/narration/transcript.ts';
import type { Command } from '../command.ts';
import { exitCodeOf } from '../ending.ts';
import { loadSimulator } from '../engine.ts';
import { openProgram, PROGRAM_OPTIONS } from '../program.ts';

export default {
  summary: 'Prints every step, with what happened and why.',
  operands: ['FILE'],
  options: { ...PROGRAM_OPTIONS, json: { help: 'Print versioned JSON' } },

  async run(invocation) {
    const { input, hooks } = await openProgram(invocation);
    const simulation = (await loadSimulator()).start(input, hooks);
    const result = await simulation.run();
    const format = invocation.options.json === undefined ? traceText : traceJson;
    for (const piece of format(simulation)) {
      if (!process.stdout.write(piece)) await once(process.stdout, 'drain');
    }
    return exitCodeOf(result);
  },
} satisfies Command;
