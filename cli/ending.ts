import path from 'node:path';
import type { Result } from '../web/engine/result.ts';
import { Failure } from './command.ts';
import type { OpenProgram } from './program.ts';

/** Why a run stopped before its process ended, on one line. */
export async function explainStop({ ending, resumable }: Result): Promise<string> {
  const { describeEnding } = await import('../web/narration/index.ts');
  const { headline, reason } = describeEnding(ending);
  const advice = resumable && ending.kind !== 'spinning' ? '--budget gives it more.' : '';
  return [headline, reason, advice].filter(Boolean).join(' ');
}

/** The program's exit code. Throws if it was Loopline that ended the run. */
export async function exitCodeOf(result: Result): Promise<number> {
  if (result.staleChoices) throw new Failure('The choices do not fit this program. See loopline outcomes.');
  if (result.exitCode !== null) return result.exitCode;
  const span = 'span' in result.ending ? result.ending.span : undefined;
  const place = span ? `${path.relative('.', span.file)}:${span.line}:${span.column}: ` : '';
  throw new Failure(place + (await explainStop(result)));
}

/** After a program has failed, adds a line to stderr if the cause is in the way that its file was copied or saved. */
export async function reportDamage({ input, disk }: OpenProgram, { exitCode, ending }: Result): Promise<void> {
  const file = ending.kind === 'syntaxError' ? ending.span.file : input.entry;
  const bytes = exitCode === 1 && disk?.filesRead.get(file);
  if (!bytes) return;
  const { describeDamage } = await import('./paste-damage.ts');
  const damage = await describeDamage(path.relative('.', file), bytes, ending.kind === 'syntaxError');
  if (damage) console.error(`loopline: ${damage}`);
}

/** Says on stderr which of the program's data was made up. */
export function reportReplies({ replies = [] }: Result): void {
  for (const { url } of replies) console.error(`loopline: ${url} was not contacted. Its reply is simulated.`);
}
