import { html, nothing } from 'lit';

import { SPEEDS } from '../state/pace.ts';
import { STRIDES, type Intent } from '../state/player-state.ts';
import { icon, iconButton } from './icons.ts';
import { renderSelect } from './select.ts';
import { withCode } from './text.ts';
import { positionText, renderTimeline } from './timeline.ts';
import type { View } from './view.ts';

/** Playback would queue sentences faster than a screen reader speaks them, so it announces only where it stops. */
function renderNarration({ state, sentence, ending }: View) {
  const { headline = '', reason = '' } = sentence ?? ending ?? {};
  return html`<div
    class="narration tone-${state.frame?.lane ?? 'script'}"
    aria-live="polite"
    aria-atomic="true"
    aria-busy=${state.playing}
  >
    <slot name=${state.step === 0 ? 'intro' : 'none'}>
      <p class="headline">${withCode(headline)}</p>
      <p class="reason">${withCode(reason)}</p>
    </slot>
  </div>`;
}

/** The buttons stay enabled at either end, since a disabled button would drop the keyboard's focus. */
function renderTransport(view: View) {
  const { t, state, dispatch } = view;
  const { playing, step, recording } = state;
  const back = step === recording?.first ? 'spent' : '';
  const forward = step === recording?.last ? 'spent' : '';
  const send = (intent: Intent) => () => dispatch(intent);
  const toggle = playing ? 'pause' : 'play';
  return html`<div class="transport" role="group" aria-label=${t('panel.transport')}>
    <div class="buttons">
      ${iconButton('first', t('transport.first'), send({ type: 'seek', step: 0 }), back)}
      ${iconButton('previous', t('transport.previous'), send({ type: 'advance', direction: -1 }), back)}
      <button type="button" class="button primary play" @click=${send({ type: toggle })}>
        ${icon(toggle)}${t(`transport.${toggle}`)}
      </button>
      ${iconButton('next', t('transport.next'), send({ type: 'advance', direction: 1 }), forward)}
      ${iconButton('last', t('transport.last'), send({ type: 'seek', step: Infinity }), forward)}
    </div>
    <div class="settings">
      <span class="position">${recording ? positionText(view) : nothing}</span>
      ${renderSelect({
        label: t('transport.speed'),
        value: state.speed,
        options: SPEEDS.map((speed) => [speed, t('transport.times', { speed })]),
        choose: (speed) => dispatch({ type: 'setSpeed', speed }),
      })}
      ${renderSelect({
        label: t('transport.stride'),
        value: state.stride,
        options: STRIDES.map((stride) => [stride, t(`stride.${stride}`)]),
        choose: (stride) => dispatch({ type: 'setStride', stride }),
      })}
    </div>
  </div>`;
}

/** The sentence on the current step, the transport and the timeline. */
export function renderDeck(view: View) {
  const { shows } = view;
  if (!shows('narration') && !shows('transport') && !shows('timeline')) return nothing;
  return html`<div class="card deck">
    ${shows('narration') ? renderNarration(view) : nothing}
    <div class="controls">
      ${shows('transport') ? renderTransport(view) : nothing} ${shows('timeline') ? renderTimeline(view) : nothing}
    </div>
  </div>`;
}
