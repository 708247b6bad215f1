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

function renderRows(view: View, variables: Variable[]) {
  if (variables.length === 0) return html`<p class="note">${view.t('stage.noVariables')}</p>`;
  const row = (variable: Variable) => [
    html`<dt title=${variable.name}>${variable.name}</dt>`,
    renderValue(view, variable),
  ];
  return html`<dl>${variables.map(row)}</dl>`;
}

export function renderVariables(view: View) {
  const { t, state } = view;
  const { variables } = state;
  return html`<div
    class="variables"
    role="group"
    aria-label=${t('panel.variables')}
    aria-busy=${!variables}
    tabindex="0"
  >
    <h3>${t('panel.variables')}</h3>
    ${variables ? renderRows(view, variables) : html`<p class="note">…</p>`}
  </div>`;
}
