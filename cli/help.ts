import { usageOf } from './arguments.ts';
import type { Command } from './command.ts';

function columns(rows: string[][]): string {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`).join('\n');
}

export function commandHelp(name: string, command: Command): string {
  const rows = Object.entries(command.options).map(([option, { value = '', help }]) => [`--${option} ${value}`, help]);
  return `Usage: ${usageOf(name, command)} [options]\n\n${command.summary}\n\n${columns(rows)}`;
}

export function overview(commands: [string, Command][]): string {
  return [
    "Loopline runs JavaScript on a simulated event loop, in real Node's order.",
    columns(commands.map(([name, command]) => [usageOf(name, command), command.summary])),
    'loopline COMMAND --help lists its options.',
  ].join('\n\n');
}
