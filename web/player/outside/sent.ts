/** The list of what the visitor has sent, with the answers to requests. */

import { html, nothing } from 'lit';

import type { VisitorInput } from '../../engine/index.ts';
import words from '../../messages/en/outside.ts';
import { isAtEnd } from '../state/player-state.ts';
import { iconButton } from '../views/icons.ts';
import type { View } from '../views/view.ts';

const LATEST = 1e12;

/** Once it has come: the status, which opens to the answer as it was on the wire. */
function renderAnswer(view: View, index: number) {
  const { busy, frame, recording } = view.state;
  const { text, time = Infinity } = recording?.result.answers?.find(({ input }) => input === index) ?? {};
  if (busy || (time > (frame?.time ?? 0) && !isAtEnd(view.state))) return nothing;
  if (text === undefined) return html`<span class="note">${view.t.with(words)('outside.noAnswer')}</span>`;
  return html`<details>
    <summary>
      ${text
        .slice(0, 60)
        .split(/\r?\n/)[0]
        .replace(/^HTTP\/1\.1 /, '')}
    </summary>
    <samp>${text}</samp>
  </details>`;
}

function renderInput(view: View, input: VisitorInput, index: number) {
  const t = view.t.with(words);
  const { kind, time, target = '', data = '' } = input;
  const others = view.state.program.inputs?.toSpliced(index, 1) ?? [];
  const label = `${kind === 'stdin' && target ? t('outside.inputEnd') : target} ${data}`.trim() || '↵';
  const setInputs = (inputs: VisitorInput[]) => view.dispatch({ type: 'setInputs', inputs });
  const retime = (event: Event) => {
    const field = event.target as HTMLInputElement;
    if (field.reportValidity()) setInputs([...others, { ...input, time: field.valueAsNumber }]);
  };
  return html`<li class=${time <= (view.state.frame?.time ?? 0) ? 'arrived' : ''}>
    <label class="when">
      <input
        type="number"
        min="0"
        max=${LATEST}
        step="any"
        required
        aria-label=${t('outside.time', { input: label })}
        .value=${String(time)}
        @change=${retime}
      />${t('outside.unit')}
    </label>
    <code title=${label}>${label}</code>
    ${iconButton('close', t('outside.remove', { input: label }), () => setInputs(others))}
    ${kind === 'request' ? renderAnswer(view, index) : nothing}
  </li>`;
}

/** Clicks are listed beside the page that takes them. */
export function renderSent(view: View) {
  const inputs = view.state.program.inputs ?? [];
  if (inputs.every(({ kind }) => kind === 'click')) return nothing;
  return html`<ol class="sent" aria-label=${view.t.with(words)('outside.sent')}>
    ${inputs.map((input, index) => (input.kind === 'click' ? nothing : renderInput(view, input, index)))}
  </ol>`;
}
