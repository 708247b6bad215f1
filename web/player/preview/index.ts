/** The browser runtime's page, as it was last painted. A click in it becomes an input of the run. */

import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';

import type { PaintedElement, VisitorInput } from '../../engine/index.ts';
import words from '../../messages/en/preview.ts';
import { isAtEnd, type PlayerState } from '../state/player-state.ts';
import { iconButton } from '../views/icons.ts';
import { adoptStyles } from '../views/on-demand.ts';
import { milliseconds } from '../views/text.ts';
import type { View } from '../views/view.ts';
import { renderPainting } from './painting.ts';
import css from './preview.css?inline';

const DEFAULT_BODY = '<div id="outer"><button id="inner">Click</button></div>';
/** How long after a page has come to rest a click is made, in milliseconds: well clear of its timers. */
const PAUSE = 500;

/** Whether the page can repaint and answer just now. */
function conditionOf(state: PlayerState): 'painted' | 'frozen' | 'busy' | 'free' {
  const { frame, recording } = state;
  const neverYields = /^(starved|spinning|computing)$/.test(recording?.result.ending.kind ?? '');
  if (frame?.kind === 'paint') return 'painted';
  if (frame?.narration.key === 'blocked' || (neverYields && isAtEnd(state))) return 'frozen';
  const [{ stack = [], places = {} } = {}] = frame?.threads ?? [];
  return stack.length > 0 || places.microtasks ? 'busy' : 'free';
}

/** A click happens at the moment that is shown. On a page at rest, what it sets off is played. */
function click({ state, dispatch }: View, event: Event): void {
  const target = (event.target as Element).closest<HTMLElement>('[data-target]')?.dataset.target ?? 'body';
  const { frame, program, stale, busy } = state;
  if (!frame || stale || busy) return;
  const isAtRest = frame.narration.key === 'page.rests';
  const time = isAtRest ? Math.ceil(frame.time) + PAUSE : Math.ceil(frame.time * 1000 + 1) / 1000;
  const added: VisitorInput = { kind: 'click', time, target };
  dispatch({ type: 'setInputs', inputs: [...(program.inputs ?? []), added] });
  if (isAtRest) dispatch({ type: 'play' });
}

function renderClicks(view: View) {
  const t = view.t.with(words);
  const { inputs = [] } = view.state.program;
  const clicks = inputs.filter(({ kind }) => kind === 'click');
  if (clicks.length === 0) return html`<p class="note">${t('preview.hint')}</p>`;
  const item = (input: VisitorInput) => {
    const label = t('preview.click', { target: input.target ?? '', time: milliseconds(view.t, input.time) });
    const remove = () => view.dispatch({ type: 'setInputs', inputs: inputs.filter((other) => other !== input) });
    return html`<li title=${label}>
      <span>${label}</span>${iconButton('close', t('preview.remove', { label }), remove)}
    </li>`;
  };
  return html`<ul class="clicks" aria-label=${t('preview.clicks')}>
    ${clicks.map(item)}
  </ul>`;
}

function renderMarkup({ t: translate, state, dispatch }: View) {
  const t = translate.with(words);
  const change = ({ target }: Event) => {
    const markup = (target as HTMLTextAreaElement).value;
    // An empty text stands for the default body.
    dispatch({ type: 'configure', settings: { html: markup === DEFAULT_BODY ? undefined : markup || ' ' } });
  };
  return html`<details class="markup">
    <summary>${t('preview.html')}</summary>
    <textarea
      aria-label=${t('preview.htmlLabel')}
      rows="3"
      spellcheck="false"
      .value=${state.program.html ?? DEFAULT_BODY}
      @change=${change}
    ></textarea>
  </details>`;
}

export default function renderPreview(view: View, painted: string) {
  const t = view.t.with(words);
  const condition = conditionOf(view.state);
  return html`${adoptStyles(css)}
    <div class="preview ${condition}" role="group" aria-label=${t('panel.preview')}>
      <div class="preview-bar">
        <h3>${t('preview.title')}</h3>
        <span class="condition">${t(`preview.${condition}`)}</span>
      </div>
      <div class="canvas" tabindex="0" @click=${(event: Event) => click(view, event)}>
        ${guard([painted], () => renderPainting(JSON.parse(painted) as PaintedElement))}
      </div>
      <div class="preview-foot">${renderClicks(view)} ${view.readonly ? nothing : renderMarkup(view)}</div>
    </div>`;
}
