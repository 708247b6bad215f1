import { html, nothing } from 'lit';

import type { MessageKey, Translate } from '../../messages/translator.ts';
import type { Intent } from '../state/player-state.ts';
import { icon, iconButton } from './icons.ts';
import { withCode } from './text.ts';
import type { View } from './view.ts';

/** A message with buttons that act on it. */
export interface Notice {
  level: 'error' | 'warning' | 'info';
  text: string;
  detail?: string;
  actions?: { label: string; run(): void }[];
  dismiss?: { label: string; run(): void };
}

export function renderNotice({ level, text, detail, actions = [], dismiss }: Notice) {
  return html`<div class="notice ${level}" role=${level === 'error' ? 'alert' : 'status'}>
    ${level === 'info' ? nothing : icon('warning')}
    <p>${withCode(text)} ${detail ? html`<span class="detail">${withCode(detail)}</span>` : nothing}</p>
    ${actions.map(({ label, run }) => html`<button type="button" class="button small" @click=${run}>${label}</button>`)}
    ${dismiss ? iconButton('close', dismiss.label, dismiss.run) : nothing}
  </div>`;
}

/** A notice's button that sends an intent. */
export function action({ dispatch }: View, label: string, intent: Intent) {
  return { label, run: () => dispatch(intent) };
}

/** Says that a part of the page did not download. A browser remembers a failed import, so only a reload helps. */
export function renderMissingPart(t: Translate, part: MessageKey) {
  return renderNotice({
    level: 'error',
    text: t('site.partMissing', { part: t(part) }),
    actions: [{ label: t('site.reload'), run: () => location.reload() }],
  });
}
