import { html, nothing } from 'lit';

import { explainWhy } from '../../narration/analysis.ts';
import { renderSelect } from '../views/select.ts';
import type { WordedView } from './worded-view.ts';
import type { Analysis } from './analysis.ts';
import { renderFinding, renderGoTo } from './sentence.ts';

/** How many lines on either side of the selected one can be picked. */
const REACH = 250;

/** Below the chain of a selected output line: a second line to pick, and the rule that ordered the two. */
export function renderPair(view: WordedView, analysis: Analysis) {
  const { t, state, narration } = view;
  const { selection } = state;
  const selected = selection && analysis.lines.find(({ step }) => step === selection.step);
  if (!selected) return nothing;
  const others = analysis.lines
    .slice(Math.max(0, selected.line - REACH), selected.line + REACH)
    .filter(({ step }) => step !== undefined && step !== selected.step);
  if (others.length === 0) return nothing;

  const pair = analysis.pair?.selection === selection ? analysis.pair : undefined;
  const answer =
    pair &&
    html`<div class="parting tone-${pair.why.ordering.winner?.lane ?? 'script'}">
      ${renderFinding(explainWhy(pair.why, narration))} ${renderGoTo(view, 'why.goToContest', pair.why.ordering.step)}
    </div>`;
  return html`<div class="pair">
    <h3>${t('why.pair')}</h3>
    ${renderSelect<number | undefined>({
      label: t('why.pair'),
      value: pair?.line,
      options: [
        [undefined, t('why.pickLine')],
        ...others.map(({ line, text }): [number, string] => [
          line,
          t('why.line', { line: line + 1, text: text.slice(0, 60) }),
        ]),
      ],
      choose: (line) => analysis.explain(selection, selected.line, line),
    })}
    <div aria-live="polite">${answer}</div>
  </div>`;
}
