import { html, nothing } from 'lit';

import type { Variable } from '../../engine/index.ts';
import type { View } from './view.ts';

/** A promise as core/host/preview.cpp writes it. */
const PROMISE = /^Promise \{ (?:<(pending)>(?:, (\d+) waiting)?|(?:<(rejected)> )?(.*)) \}$/s;

/** A promise shows its state first, then its value or how many reactions wait for it. */
function renderValue({ t }: View, { preview }: Variable) {
  const [isPromise, pending, reactions = 0, rejected, value] = PROMISE.exec(preview) ?? [];
  if (!isPromise) return html`<dd title=${preview}>${preview}</dd>`;
  const state = pending ? 'pending' : rejected ? 'rejected' : 'fulfilled';
  const count = Number(reactions);
  return html`<dd class="promise" title=${preview}>
    <span class="promise-state ${state}">${t(`promise.${state}`)}</span>
    <span>${value ?? (count > 0 ? t('promise.reactions', { count }) : nothing)}</span>
  </dd>`;
}

export function renderVariables(view: View) {
  const { t, state } = view;
  const rows = state.variables.map((variable) => [
    html`<dt title=${variable.name}>${variable.name}</dt>`,
    renderValue(view, variable),
  ]);
  return html`<div class="variables" role="group" aria-label=${t('panel.variables')} tabindex="0">
    <h3>${t('panel.variables')}</h3>
    ${rows.length > 0 ? html`<dl>${rows}</dl>` : html`<p class="note">${t('stage.noVariables')}</p>`}
  </div>`;
}
