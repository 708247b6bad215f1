import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';

import type { Translate } from '../messages/translator.ts';
import type { Draft } from './drafts.ts';
import { GROUPS, SCENARIOS } from './scenarios.ts';
import type { SiteStore, Source } from './site-store.ts';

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
  const { t, source, drafts, lessons } = store.state;
  const option = (value: string, text: string) =>
    html`<option value=${value} .selected=${live(value === valueOf(source))}>${text}</option>`;
  const choose = (event: Event) => {
    const { value } = event.target as HTMLSelectElement;
    if (value === 'new:') store.createDraft();
    else if (value.startsWith('draft:')) store.openDraft(value.slice('draft:'.length));
    else void store.openScenario(value);
  };
  const groups = GROUPS.map((group) => {
    const members = SCENARIOS.filter((scenario) => scenario.group === group);
    const options = members.map(({ id, title }) => option(id, lessons?.[id].title ?? title));
    return html`<optgroup label=${t(`picker.group.${group}`)}>${options}</optgroup>`;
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
