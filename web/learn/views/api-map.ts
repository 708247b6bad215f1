/** The map from each API to its queue, for one runtime. */

import { html } from 'lit';

import { encodeLink } from '../../formats/link.ts';
import { RUNTIMES, type Runtime } from '../../formats/session.ts';
import { icon } from '../../player/views/icons.ts';
import { renderSelect } from '../../player/views/select.ts';
import { exampleProgram, mapOf, type MappedApi } from '../apis/map.ts';
import { renderApi } from '../apis/route-view.ts';
import type { LearnContext } from './context.ts';
import { backToLine } from './parts.ts';

function renderRow({ t, site }: LearnContext, api: MappedApi, runtime: Runtime) {
  const run = async () => site.go(await encodeLink({ program: exampleProgram(api, runtime) }));
  return html`<li class="api">
    ${renderApi(t, api)}
    <button type="button" class="button small" aria-label="${t('apis.run')}: ${api.names[0]}" @click=${run}>
      ${icon('play')}${t('apis.run')}
    </button>
  </li>`;
}

export function renderApiMap(context: LearnContext, runtime: Runtime) {
  const { t, site } = context;
  const queues = mapOf(runtime).map(
    ({ queue, apis }) =>
      html`<section class="queue tone-${queue}">
        <h3>${queue === 'script' ? t('apis.noQueue') : t(`place.${queue}`)}</h3>
        <ul>
          ${apis.map((api) => renderRow(context, api, runtime))}
        </ul>
      </section>`,
  );
  return html`<div class="api-map">
    <div class="top">
      ${backToLine(context)}
      ${renderSelect({
        label: t('site.runtime'),
        value: runtime,
        options: RUNTIMES.map((each) => [each, t(`runtime.${each}`)]),
        choose: (chosen) => site.go(`learn/apis/${chosen}`, 'replaceState'),
      })}
    </div>
    <h2 tabindex="-1">${t('apis.title')}</h2>
    <p class="lead">${t('apis.intro')}</p>
    ${queues}
  </div>`;
}
