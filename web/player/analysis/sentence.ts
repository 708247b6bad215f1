import { html } from 'lit';

import type { Sentence } from '../../narration/index.ts';
import { withCode } from '../views/text.ts';
import type { WordedView } from './worded-view.ts';

/** Something that the analysis found, with its reason. */
export function renderFinding({ headline, reason }: Sentence) {
  return html`<p class="finding"><strong>${withCode(headline)}</strong> <span>${withCode(reason)}</span></p>`;
}

/** A button that goes to the step at which a finding can be seen. */
export function renderGoTo(
  { t, state, dispatch }: WordedView,
  key: 'outcomes.goToParting' | 'why.goToContest',
  step: number,
) {
  return html`<button
    type="button"
    class="button small go-to"
    aria-current=${state.step === step ? 'step' : 'false'}
    @click=${() => dispatch({ type: 'seek', step })}
  >
    ${t(key, { step: step + 1 })}
  </button>`;
}
