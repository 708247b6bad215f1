#!/usr/bin/env node
import manifest from '../package.json' with { type: 'json' };
import { FormatError } from '../web/formats/format-error.ts';
import { parseInvocation } from './arguments.ts';
import { Failure, OWN_FAILURE, type Command } from './command.ts';
import { commandHelp, overview } from './help.ts';

/** Loaded on demand, so that `run` starts quickly. */
const COMMANDS: Record<string, () => Promise<{ default: Command }>> = {
  run: () => import('./commands/run.ts'),
  trace: () => import('./commands/trace.ts'),
  outcomes: () => import('./commands/outcomes.ts'),
  why: () => import('./commands/why.ts'),
  link: () => import('./commands/link.ts'),
  check: () => import('./commands/check.ts'),
  serve: () => import('./commands/serve.ts'),
};

async function load(name: string | undefined): Promise<Command> {
  if (name !== undefined && Object.hasOwn(COMMANDS, name)) return (await COMMANDS[name]()).default;
  const problem = name === undefined ? 'A command is missing' : `"${name}" is not a command`;
  throw new Failure(`${problem}. The commands are ${Object.keys(COMMANDS).join(', ')}. See loopline --help.`);
}

const isHelp = (argument: string) => argument === '--help' || argument === '-h';

async function main([name, ...args]: string[]): Promise<number> {
  if (name === '--version' || name === '-v') {
    console.log(manifest.version);
    return 0;
  }
  if (isHelp(name) || name === 'help') {
    const commands = Object.keys(COMMANDS).map(async (each): Promise<[string, Command]> => [each, await load(each)]);
    console.log(overview(await Promise.all(commands)));
    return 0;
  }
  const command = await load(name);
  if (args.slice(0, args.includes('--') ? args.indexOf('--') : undefined).some(isHelp)) {
    console.log(commandHelp(name, command));
    return 0;
  }
  return command.run(parseInvocation(name, command, args));
}

function report(error: unknown): number {
  const isExpected = error instanceof Failure || error instanceof FormatError;
  const message = isExpected ? error.message : `Loopline itself failed: ${error}`;
  process.stderr.write(`loopline: ${message.replace(/\s*\p{Cc}+\s*/gu, ' ')}\n`);
  return OWN_FAILURE;
}

// A reader such as `head` may stop early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : report(error)));

void main(process.argv.slice(2))
  .catch(report)
  .then((code) => (process.exitCode = code));
