import { parseArgs } from 'node:util';
import { Failure, type Command, type Invocation } from './command.ts';

export const usageOf = (name: string, { operands }: Command): string => ['loopline', name, ...operands].join(' ');

/** Options may stand before or after the operands. */
export function parseInvocation(name: string, command: Command, args: string[]): Invocation {
  const types = Object.entries(command.options).map(([option, { value }]) => [
    option,
    { type: value ? 'string' : 'boolean' },
  ]);
  // Not strict, so that the messages are ours.
  const { tokens } = parseArgs({ args, options: Object.fromEntries(types), strict: false, tokens: true });
  const invocation: Invocation = { operands: [], options: {}, rest: [] };
  let isPastOptions = false;

  for (const token of tokens) {
    if (token.kind === 'option-terminator') {
      isPastOptions = true;
    } else if (token.kind === 'positional') {
      const isForProgram = isPastOptions && invocation.operands.length >= command.operands.length;
      (isForProgram ? invocation.rest : invocation.operands).push(token.value);
    } else if (!Object.hasOwn(command.options, token.name)) {
      throw new Failure(`${name} has no option ${token.rawName}. See loopline ${name} --help.`);
    } else {
      const { value } = command.options[token.name];
      if (value && token.value === undefined) throw new Failure(`${token.rawName} needs a value: ${value}.`);
      if (!value && token.value !== undefined) throw new Failure(`${token.rawName} takes no value.`);
      invocation.options[token.name] = token.value ?? '';
    }
  }

  const missing = command.operands[invocation.operands.length];
  const extra = command.operands.at(-1)?.endsWith('…') ? undefined : invocation.operands[command.operands.length];
  if (missing) throw new Failure(`${missing} is missing. Usage: ${usageOf(name, command)}`);
  if (extra !== undefined) throw new Failure(`"${extra}" is one argument too many. Usage: ${usageOf(name, command)}`);
  return invocation;
}
