import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';

import type { Output } from '../../engine/index.ts';
import { isAtEnd, printedCount } from '../state/player-state.ts';
import type { View } from './view.ts';

/** A flood of output shows its newest writes, and the start of each huge one. */
const WRITE_ROOM = 1000;
const CHARACTER_ROOM = 20_000;

/** Its words are drawn by the style sheet, so that the log's text is the program's output and nothing else. */
function renderOrigin({ t, dispatch }: View, { step, lane, turn, phase }: Output, line: number) {
  if (step === undefined || !lane) return nothing;
  const name = t(`place.${lane}`);
  const origin = turn && phase !== 'script' ? t('output.turn', { lane: name, turn }) : name;
  return html`<button
    type="button"
    class="origin"
    data-lane=${name}
    data-origin=${origin}
    data-why=${t('output.why')}
    aria-label=${t('output.whyLine', { line, origin })}
    @click=${() => dispatch({ type: 'explainOutput', step })}
  ></button>`;
}

function renderWrite(view: View, write: Output, index: number) {
  const count = write.text.length - CHARACTER_ROOM;
  const text = count > 0 ? write.text.slice(0, CHARACTER_ROOM) + view.t('output.cut', { count }) : write.text;
  const fresh = write.step === view.state.step;
  return html`<div class="write ${write.stream} tone-${write.lane ?? 'script'} ${fresh ? 'fresh' : ''}">
    <samp>${text}</samp>${view.analysis?.renderMark(view, index)}${renderOrigin(view, write, index + 1)}
  </div>`;
}

function footnote({ t, state }: View, printed: number): string | undefined {
  if (!state.recording) return state.busy ? t('run.loading') : undefined;
  if (!isAtEnd(state)) return printed === 0 ? t('output.empty') : undefined;
  const { exitCode } = state.recording.result;
  if (exitCode !== null && state.recording.runtime !== 'browser') return t('output.exit', { code: exitCode });
  return printed === 0 ? t('output.none') : undefined;
}

/** What the program has printed up to the current step. */
export function renderOutput(view: View) {
  const { t, state } = view;
  const output = state.recording?.result.output ?? [];
  const printed = printedCount(state);
  const skipped = Math.max(0, printed - WRITE_ROOM);
  const writes = () => output.slice(skipped, printed).map((write, index) => renderWrite(view, write, skipped + index));
  const text = footnote(view, printed);
  const note = text ? html`<p class="note">${text}</p>` : nothing;
  return html`<div class="card output ${state.stale ? 'stale' : ''}">
    <div class="card-head">
      <h2>${t('panel.output')}</h2>
      ${state.stale ? html`<span class="badge">${t('code.stale')}</span>` : view.analysis?.renderVerdict(view)}
    </div>
    <div class="output-body" tabindex="0">
      ${skipped > 0 ? html`<p class="note">${t('output.earlier', { count: skipped })}</p>` : nothing}
      <div role="log" aria-label=${t('panel.output')} aria-busy=${state.busy}>
        ${guard([output, printed, t, state.frame?.kind === 'output', view.analysis?.outcome], writes)}
      </div>
      ${printed === 0 && !isAtEnd(state) ? html`<slot name="welcome">${note}</slot>` : note}
    </div>
  </div>`;
}
