import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';

import type { Outcome, Outcomes } from '../../engine/index.ts';
import { explainLuck, explainVerdict } from '../../narration/analysis.ts';
import { iconButton } from '../views/icons.ts';
import { renderSelect } from '../views/select.ts';
import { milliseconds } from '../views/text.ts';
import type { WordedView } from './worded-view.ts';
import type { Analysis } from './analysis.ts';
import { renderFinding, renderGoTo } from './sentence.ts';

/** In milliseconds. */
const JITTERS = [0, 1, 2, 5, 10, 20, 50, 100, 1000];

/** How many lines a tile shows, from just before the first that can move. */
const LINE_ROOM = 8;

/** What an outcome is called. Without one, it is that of a run that the list lacks. */
export function outcomeName({ t }: WordedView, { outcomes, stalled }: Outcomes, outcome: Outcome | undefined): string {
  if (!outcome) return t('outcomes.unlisted');
  if (outcome === stalled) return t('outcomes.stalled');
  return outcome === outcomes[0]
    ? t('outcomes.usual')
    : t('outcomes.numbered', { number: outcomes.indexOf(outcome) + 1 });
}

function renderLines({ t }: WordedView, { stdout, movable }: Outcome) {
  if (stdout === '') return html`<span class="note">${t('output.none')}</span>`;
  const lines = stdout.replace(/\n$/, '').split('\n');
  const start = Math.max(0, Math.min((movable[0] ?? 0) - 1, lines.length - LINE_ROOM));
  const skipped = (count: number) =>
    count > 0 ? html`<span class="note">${t('outcomes.moreLines', { count })}</span>` : nothing;
  const line = (whole: string, index: number) => {
    const text = whole.slice(0, 200) || ' ';
    return html`<samp class=${movable.includes(start + index) ? 'moves' : ''} title=${text}>${text}</samp>`;
  };
  return [skipped(start), lines.slice(start, start + LINE_ROOM).map(line), skipped(lines.length - start - LINE_ROOM)];
}

function renderTiles(view: WordedView, analysis: Analysis, found: Outcomes) {
  const all = found.stalled ? [...found.outcomes, found.stalled] : found.outcomes;
  // One output alone is already on show, unless the run gives another.
  if (all.length < 2 && (analysis.outcome || all.length === 0)) return nothing;
  const showsExit = all.some(({ exit }) => exit !== all[0].exit);
  const tile = (outcome: Outcome) =>
    html`<button
      type="button"
      class="tile"
      aria-pressed=${outcome === analysis.outcome}
      @click=${() => outcome !== analysis.outcome && analysis.pick(outcome)}
    >
      <span class="tile-name">${outcomeName(view, found, outcome)}</span>
      ${renderLines(view, outcome)}
      ${
        showsExit && outcome.exit !== null
          ? html`<span class="note">${view.t('output.exit', { code: outcome.exit })}</span>`
          : nothing
      }
    </button>`;
  return html`<div class="tiles">${all.map(tile)}</div>`;
}

function renderParting(view: WordedView, { parting }: Analysis, { outcomes, stalled }: Outcomes) {
  if (!parting) return stalled || outcomes.length > 1 ? html`<p class="note">${view.t('outcomes.pick')}</p>` : nothing;
  const { divergence, otherChoices } = parting;
  const choices = [view.state.program.choices ?? '', otherChoices];
  return html`<div class="parting tone-${divergence.left.chip?.lane ?? 'script'}">
    ${renderFinding(explainLuck(divergence, choices, view.narration))}
    ${renderGoTo(view, 'outcomes.goToParting', divergence.left.step)}
  </div>`;
}

/** The verdict in full: each output to pick from, what differed in the picked one, and the jitter. */
export function renderOutcomesCard(view: WordedView, analysis: Analysis, found: Outcomes) {
  const { t, narration } = view;
  const close = () => analysis.setOpen(false);
  return html`<div
    class="inspector outcomes"
    role="group"
    aria-label=${t('outcomes.title')}
    tabindex="-1"
    @keydown=${(event: KeyboardEvent) => event.key === 'Escape' && close()}
  >
    <h2>${explainVerdict(found, narration).headline} ${iconButton('close', t('action.close'), close)}</h2>
    <p class="summary" aria-live="polite">${explainVerdict(found, narration).reason}</p>
    ${guard([found, analysis.outcome, t], () => renderTiles(view, analysis, found))}
    <div aria-live="polite">${renderParting(view, analysis, found)}</div>
    <div class="jitter">
      <span aria-hidden="true">${t('outcomes.jitter')}</span>
      ${renderSelect({
        label: t('outcomes.jitter'),
        value: analysis.jitter,
        options: JITTERS.map((jitter) => [jitter, milliseconds(t, jitter)]),
        choose: (jitter) => analysis.setJitter(jitter),
      })}
      <span class="note">${t('outcomes.jitterHint')}</span>
    </div>
  </div>`;
}
