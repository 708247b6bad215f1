import { html, nothing } from 'lit';

import { DEFAULT_JITTER, type Outcomes, type Run, type Verdict } from '../../engine/index.ts';
import { explainVerdict } from '../../narration/analysis.ts';
import type { WordedView } from './worded-view.ts';

/** Strokes on a 16 by 16 grid: a tick, a clock, a fork and a question mark. */
const SIGNS: Record<Verdict, string> = {
  guaranteed: 'M3 8.5l3.2 3.2L13 4.8',
  timing: 'M8 2.5a5.5 5.5 0 1 0 .01 0zM8 5.2V8l2 1.3',
  race: 'M2 8h3c3 0 3-4 6-4h3M5 8c3 0 3 4 6 4h3M12 2l2 2-2 2m0 4 2 2-2 2',
  unknown: 'M5.5 5.5a2.5 2.5 0 1 1 4 2C8.5 8.2 8 8.7 8 10m0 3v.01',
};

/** A run's outcomes. Undefined if the run itself was refused, since there is then no output to judge. */
export async function judge(run: Run, jitter = DEFAULT_JITTER): Promise<Outcomes | undefined> {
  const { ending, resumable } = run.result;
  if (ending.kind === 'syntaxError' || ending.kind === 'unsupported' || ending.kind === 'limit') return undefined;
  // A search begins by repeating the run, and would use the same budget up in the same way.
  if (resumable)
    return { verdict: 'unknown', complete: false, shortfall: 'budget', caveats: [], jitter, runs: 0, outcomes: [] };
  return run.outcomes({ jitter });
}

/** The inside of a verdict's pill. `remark` follows its name, in place of a race's count of outputs. */
export function renderVerdictText({ t, narration }: WordedView, found: Outcomes, remark?: string) {
  const { verdict, complete, outcomes } = found;
  const count = t(complete ? 'outcomes.count' : 'outcomes.atLeast', { count: outcomes.length });
  const detail = remark ?? (verdict === 'race' ? count : undefined);
  return html`<svg class="icon" viewBox="0 0 16 16" aria-hidden="true"><path d=${SIGNS[verdict]} /></svg>
    <span
      >${explainVerdict(found, narration).headline}${detail ? html`<small title=${detail}> · ${detail}</small>` : nothing}</span
    >`;
}
