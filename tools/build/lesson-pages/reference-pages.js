// The static pages that are not lessons: their list, the five rules and the map of APIs.
/** @import { Runtime } from '../../../web/formats/session.ts' */
/** @import { Station } from '../../lessons/stations.js' */
/** @import { Edition, Page } from './frame.js' */
import { mapOf } from '../../../web/learn/apis/map.ts';
import { familyOf, RULES } from '../../../web/learn/rules.ts';
import { addressOf, ROOT } from './frame.js';
import { html, listing, prose } from './markup.js';

/** @type {Runtime[]} */
const RUNTIMES = ['node22', 'browser'];

/** @param {Edition} edition @param {Station[]} stations @returns {Page} */
export function indexPage({ t, texts }, stations) {
  const item = (/** @type {Station} */ { id }) =>
    html`<li><a href="${addressOf(id)}">${texts[id].title}</a> <span class="note">${texts[id].summary}</span></li>`;
  const stretches = [...new Set(stations.map(({ group }) => group))].map((name) => {
    const members = stations.filter(({ group }) => group === name);
    return html`<h2>${t(`picker.group.${name}`)}</h2>
      <ol class="stations" start="${stations.indexOf(members[0]) + 1}">
        ${members.map(item)}
      </ol>`;
  });
  const content = html`<p class="neighbours">
      <a href="${addressOf('rules')}">${t('rules.title')}</a>
      <a href="${addressOf('apis')}">${t('apis.title')}</a>
    </p>
    ${stretches}`;
  return { name: 'index', title: t('learn.title'), description: t('learn.intro'), content };
}

/** @param {Edition} edition @returns {Page} */
export function rulesPage({ t }) {
  const content = RUNTIMES.map((runtime) => {
    const say = (/** @type {number} */ rule, /** @type {string} */ part) =>
      t(`rules.${familyOf(runtime)}.${rule}.${part}`);
    return html`<h2>${t(`runtime.${runtime}`)}</h2>
      <ol class="moments">
        ${RULES.map((rule) => html`<li><b>${say(rule, 'name')}</b><br />${say(rule, 'text')}</li>`)}
      </ol>
      <p><a class="action" href="${ROOT}#learn/rules/${runtime}">${t('lesson.watch')}</a></p>`;
  });
  return { name: 'rules', title: t('rules.title'), description: t('rules.summary'), content };
}

/** @param {Edition} edition @returns {Page} */
export function apisPage({ t }) {
  const placeName = (/** @type {string} */ place) => t(place === 'script' ? 'apis.atOnce' : `place.${place}`);
  const content = RUNTIMES.map((runtime) => {
    const queues = mapOf(runtime).map(({ queue, apis }) => {
      const rows = apis.map(
        ({ id, names, route, example }) =>
          html`<details>
            <summary><code>${names.join(', ')}</code>: ${route.map(placeName).join(' → ')}</summary>
            <p>${prose(t(`api.${id}`))}</p>
            <figure>
              <figcaption>${t('apis.example')}</figcaption>
              ${listing(example)}
            </figure>
          </details>`,
      );
      return html`<h3 class="tone-${queue}">${t(queue === 'script' ? 'apis.noQueue' : `place.${queue}`)}</h3>
        ${rows}`;
    });
    return html`<h2>${t(`runtime.${runtime}`)}</h2>
      ${queues}
      <p><a class="action" href="${ROOT}#learn/apis/${runtime}">${t('lesson.watch')}</a></p>`;
  });
  return { name: 'apis', title: t('apis.title'), description: t('apis.summary'), content };
}
