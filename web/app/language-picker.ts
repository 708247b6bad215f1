import { html } from 'lit';
import { live } from 'lit/directives/live.js';

import { LANGUAGES } from '../messages/languages.ts';
import type { SiteStore } from './site-store.ts';

function ownName(language: string): string {
  const name = new Intl.DisplayNames(language, { type: 'language' }).of(language) ?? language;
  return name[0].toLocaleUpperCase(language) + name.slice(1);
}

/** Shows the language's code. The drop-down lies unseen over it, with each language under its own name. */
export function renderLanguagePicker(store: SiteStore) {
  const { t } = store.state;
  const option = (language: string) =>
    html`<option value=${language} lang=${language} .selected=${live(language === t.language)}>
      ${ownName(language)}
    </option>`;
  const choose = (event: Event) => store.setLanguage((event.target as HTMLSelectElement).value);
  const [original, ...translated] = LANGUAGES;
  return html`<span class="select language">
    <span aria-hidden="true">${t.language.toUpperCase()}</span>
    <select aria-label=${t('site.language')} title=${t('site.language')} @change=${choose}>
      ${option(original)}
      <optgroup label=${t('site.translations')}>${translated.map(option)}</optgroup>
    </select>
  </span>`;
}
