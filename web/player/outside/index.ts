/** The card for what comes from outside the program: the visitor's inputs, and the replies of outside URLs. */

import { html, nothing } from 'lit';

import words from '../../messages/en/outside.ts';
import { isAtEnd } from '../state/player-state.ts';
import { adoptStyles } from '../views/on-demand.ts';
import type { View } from '../views/view.ts';
import styles from './outside.css?inline';
import { renderReplies } from './replies.ts';
import { renderForms, renderSignals } from './senders.ts';
import { renderSent } from './sent.ts';

function renderSenders(view: View) {
  const t = view.t.with(words);
  const { state } = view;
  const { receivers, ending } = state.recording?.result ?? {};
  if (!receivers) return nothing;
  const hasEnded = isAtEnd(state) && ending?.kind !== 'alive';
  return html`<fieldset
    aria-label=${t('outside.title')}
    ?disabled=${hasEnded || state.stale}
    title=${hasEnded ? t('outside.ended') : nothing}
  >
    <div class="outside-head">
      <h2>${t('outside.title')}</h2>
      ${renderSignals(view, receivers)}
    </div>
    ${renderForms(view, receivers)}
  </fieldset>`;
}

export default function renderOutside(view: View) {
  return html`${adoptStyles(styles)}
    <div class="card outside">${renderSenders(view)} ${renderSent(view)} ${renderReplies(view)}</div>`;
}
