import { html } from 'lit';

import words from '../../messages/en/api-map.ts';
import type { Translate } from '../../messages/translator.ts';
import { adoptStyles } from '../../player/views/on-demand.ts';
import { withCode } from '../../player/views/text.ts';
import type { MappedApi } from './map.ts';
import styles from './route.css?inline';

/** A row of the map: the API's names, the way that its callback takes, and a sentence. */
export function renderApi(translate: Translate, { id, names, route }: MappedApi) {
  const t = translate.with(words);
  const stops = route.map(
    (place) => html`<li class="tone-${place}">${place === 'script' ? t('apis.atOnce') : t(`place.${place}`)}</li> `,
  );
  return html`${adoptStyles(styles)}
    <p class="api-names">${names.map((name) => html`<code>${name}</code> `)}</p>
    <ol class="api-route" aria-label=${t('apis.route')}>
      ${stops}
    </ol>
    <p class="api-note">${withCode(t(`api.${id}`))}</p>`;
}
