/** A failure of Loopline's own, not of the program: exit code `OWN_FAILURE` and one line on stderr. */
export class Failure extends Error {}

export const OWN_FAILURE = 125;

export interface Option {
  /** The placeholder for its value, as in `--port N`. An option without one is a switch. */
  value?: string;
  help: string;
}

/** What was typed after the command's name. */
export interface Invocation {
  operands: string[];
  /** By option name. A switch that is on has the empty string. */
  options: Partial<Record<string, string>>;
  /** What follows `--`. */
  rest: string[];
}

/** A subcommand. Each is the default export of a file in commands/, listed in main.ts. */
export interface Command {
  summary: string;
  /** The operands' names. A last one that ends in "…" may repeat. */
  operands: string[];
  options: Record<string, Option>;
  /** Resolves to the exit code. */
  run(invocation: Invocation): Promise<number>;
}

/** The value of an option that takes one of `allowed`. */
export function oneOf<T extends string>(name: string, value: string | undefined, allowed: readonly T[]): T | undefined {
  if (value === undefined || allowed.includes(value as T)) return value as T | undefined;
  throw new Failure(`${name} must be one of ${allowed.join(', ')}, not "${value}".`);
}
