/** All the lessons, as stations on one line. */

import { html, nothing } from 'lit';

import { GROUPS, type Group } from '../../app/scenarios.ts';
import { icon } from '../../player/views/icons.ts';
import { renderNotice } from '../../player/views/notice.ts';
import { matches } from '../search.ts';
import { STATIONS, type Station } from '../stations.ts';
import type { LearnContext } from './context.ts';
import { TICK } from './parts.ts';

/** Each stretch of the line borrows the colour of a queue. */
const TONES: Record<Group, string> = {
  rules: 'script',
  modules: 'nextTick',
  timers: 'timers',
  promises: 'microtasks',
  errors: 'close',
  io: 'poll',
  parallelism: 'pending',
  browser: 'check',
};

function renderStation({ t, texts, progress }: LearnContext, { id, number }: Station) {
  const state = progress.data.lessons[id];
  return html`<li class="station ${state ?? ''}">
    <a href="#learn/${id}">
      <span class="stop" aria-hidden="true">${state === 'done' ? TICK : number}</span>
      <span class="title">${texts[id].title}</span>
      <span class="summary">${texts[id].summary}</span>
      ${state ? html`<span class="state">${t(`learn.${state}`)}</span>` : nothing}
    </a>
  </li>`;
}

function renderStretch(context: LearnContext, group: Group, found: Station[]) {
  const stations = found.filter((station) => station.group === group);
  if (stations.length === 0) return nothing;
  return html`<section class="stretch tone-${TONES[group]}">
    <h3>${context.t(`picker.group.${group}`)}</h3>
    <ol>
      ${stations.map((station) => renderStation(context, station))}
    </ol>
  </section>`;
}

function renderProgress({ t, texts, progress }: LearnContext) {
  const { lessons } = progress.data;
  const done = STATIONS.filter(({ id }) => lessons[id] === 'done').length;
  const next = STATIONS.find(({ id }) => lessons[id] === 'started') ?? STATIONS.find(({ id }) => !lessons[id]);
  const marks = STATIONS.map(({ id, group }) => html`<i class="tone-${TONES[group]} ${lessons[id] ?? ''}"></i>`);
  const isNew = STATIONS.every(({ id }) => !lessons[id]);
  return html`<div class="progress">
    <div class="marks" aria-hidden="true">${marks}</div>
    <p class="note">${t('learn.progress', { done, total: STATIONS.length })}</p>
    ${
      next &&
      html`<a class="button primary" href="#learn/${next.id}">
        ${isNew ? t('learn.start') : t('learn.continue', { title: texts[next.id].title })} ${icon('next')}
      </a>`
    }
  </div>`;
}

export function renderLine(context: LearnContext, query: string, search: (query: string) => void) {
  const { t, texts, path } = context;
  const found = STATIONS.filter(({ id, scenario }) => matches(query, texts[id], scenario));
  const count = found.length > 0 ? t('learn.found', { count: found.length }) : t('learn.nothingFound');
  return html`<div class="overview">
    <div class="guide">
      <h2 tabindex="-1">${t('learn.title')}</h2>
      <p class="lead">${t('learn.intro')}</p>
      ${renderProgress(context)}
      <a class="reference" href="#learn/rules"><b>${t('rules.title')}</b> ${t('rules.summary')}</a>
      <a class="reference" href="#learn/apis"><b>${t('apis.title')}</b> ${t('apis.summary')}</a>
      <p class="elsewhere"><a href="learn/${t.language}/">${t('learn.plain')}</a></p>
    </div>
    <div class="line">
      ${path ? renderNotice({ level: 'warning', text: t('learn.unknown') }) : nothing}
      <label class="search">
        <span>${t('learn.search')}</span>
        <input
          type="search"
          placeholder=${t('learn.searchHint')}
          .value=${query}
          @input=${(event: InputEvent) => search((event.target as HTMLInputElement).value)}
        />
      </label>
      <p class="note found" role="status">${query.trim() ? count : nothing}</p>
      ${GROUPS.map((group) => renderStretch(context, group, found))}
    </div>
  </div>`;
}
