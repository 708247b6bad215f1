// What the commands that search for outcomes share.
import { DEFAULT_JITTER } from '../web/engine/analysis.ts';
import { Failure, type Invocation, type Option } from './command.ts';

export const JITTER_OPTION: Record<string, Option> = {
  jitter: { value: 'MS', help: `The longest stall that counts as ordinary (default: ${DEFAULT_JITTER})` },
};

export function jitterOf({ options }: Invocation): number {
  if (options.jitter === undefined) return DEFAULT_JITTER;
  const jitter = options.jitter.trim() === '' ? NaN : Number(options.jitter);
  if (!(jitter >= 0 && jitter <= 1e6)) {
    throw new Failure(`--jitter must be a number of milliseconds from 0 to 1000000, not "${options.jitter}".`);
  }
  return jitter;
}
