import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';

import type { MessageKey, Translate } from '../messages/translator.ts';
import type { Draft } from './drafts.ts';
import { SCENARIOS } from './scenarios.ts';
import type { SiteStore, Source } from './site-store.ts';

/** Each group of topics, by the number of its last. */
const GROUPS: [last: number, title: MessageKey][] = [
  [5, 'picker.group.rules'],
  [9, 'picker.group.modules'],
  [16, 'picker.group.timers'],
  [24, 'picker.group.promises'],
  [28, 'picker.group.errors'],
  [35, 'picker.group.io'],
  [42, 'picker.group.parallelism'],
  [Infinity, 'picker.group.browser'],
];

function valueOf(source: Source | undefined): string {
  if (source?.kind === 'scenario') return source.scenario.id ?? '';
  return source?.kind === 'draft' ? `draft:${source.id}` : 'link:';
}

/** A draft has no title, so it goes by its first line. */
function draftName(t: Translate, { program }: Draft): string {
  const firstLine = /\S.{0,39}/u.exec(program.files[program.entry])?.[0];
  return t('picker.draft', { summary: firstLine ?? t('picker.blank') });
}

/** The drop-down of scenarios and drafts. */
export function renderPicker(store: SiteStore) {
  const { t, source, drafts } = store.state;
  const option = (value: string, text: string) =>
    html`<option value=${value} .selected=${live(value === valueOf(source))}>${text}</option>`;
  const choose = (event: Event) => {
    const { value } = event.target as HTMLSelectElement;
    if (value === 'new:') store.createDraft();
    else if (value.startsWith('draft:')) store.openDraft(value.slice('draft:'.length));
    else void store.openScenario(value);
  };
  const groups = GROUPS.map(([last, title], index) => {
    const members = SCENARIOS.filter(({ topic }) => topic <= last && topic > (GROUPS[index - 1]?.[0] ?? 0));
    const options = members.map((scenario) => option(scenario.id, scenario.title));
    return members.length > 0 ? html`<optgroup label=${t(title)}>${options}</optgroup>` : nothing;
  });
  return html`<span class="select picker">
    <select aria-label=${t('site.program')} @change=${choose}>
      ${source?.kind === 'link' ? option('link:', t('picker.shared')) : nothing}
      <optgroup label=${t('picker.drafts')}>
        ${drafts.map((draft) => option(`draft:${draft.id}`, draftName(t, draft)))} ${option('new:', t('picker.new'))}
      </optgroup>
      ${groups}
    </select>
  </span>`;
}
