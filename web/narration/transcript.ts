/** A whole trace as text or JSON, a piece at a time, since it may have a million steps. */

import type { Frame } from '../engine/frame.ts';
import type { Result } from '../engine/result.ts';
import { describeEnding, narrate } from './index.ts';

/** Rises when a member of the JSON is removed or changes its meaning. */
export const TRACE_VERSION = 1;

/** A run that has stopped. */
export interface Steps {
  result: Result;
  frame(step: number): Frame;
}

/** One line a step: its number, the clock, where it happens and what. */
export function* traceText(run: Steps): Generator<string> {
  const width = String(run.result.steps).length;
  const reasons = new Set<string>();
  for (let step = 0; step < run.result.steps; step++) {
    const { time, span, narration } = run.frame(step);
    const { headline, reason } = narrate(narration);
    const source = span ? `${span.file.split('/').at(-1)}:${span.line}` : '';
    const columns = `${String(step + 1).padStart(width)} ${time.toFixed(1).padStart(8)} ms  ${source.padEnd(14)} `;
    yield `${columns}${headline}\n`;
    // A reason that has been given once would only hide the steps.
    if (reason && !reasons.has(reason)) yield `${' '.repeat(columns.length)}  ${reason}\n`;
    reasons.add(reason);
  }
  if (run.result.truncated) yield 'Recording stopped here, at its limit.\n';
  if (run.result.ending.kind !== 'exited') {
    const { headline, reason } = describeEnding(run.result.ending);
    yield `${headline} ${reason}\n`;
  }
}

/** The document that docs/trace.md describes, with one step a line. */
export function* traceJson(run: Steps): Generator<string> {
  const { ending, exitCode, output, module, choices, truncated } = run.result;
  const head = JSON.stringify({ version: TRACE_VERSION, module, choices, ending, exitCode, truncated, output });
  yield `${head.slice(0, -1)},"steps":[`;
  for (let step = 0; step < run.result.steps; step++) {
    const { kind, time, thread, threads, span, lane, rule, move, narration } = run.frame(step);
    const { phase, turn } = threads.find(({ id }) => id === thread) ?? {};
    const entry = { kind, time, thread, phase, turn, span, lane, rule, move, ...narrate(narration) };
    yield `${step === 0 ? '' : ','}\n${JSON.stringify(entry)}`;
  }
  yield '\n]}\n';
}
