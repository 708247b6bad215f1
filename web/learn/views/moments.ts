/** A lesson's notes, each of which appears when the player reaches its step. */

import { html, nothing } from 'lit';

import { icon } from '../../player/views/icons.ts';
import type { LessonVisit, Moment } from '../visit.ts';
import type { LearnContext } from './context.ts';
import { prose } from './parts.ts';

/** The bar above the player, which keeps the current note beside the step that it is about. */
export function renderCurrentNote({ t, texts }: LearnContext, visit: LessonVisit) {
  const { moment, moments, form, station, isExperimenting, isDraftSaved } = visit;
  const text = texts[station.id];

  let words: unknown = t('lesson.momentsHint');
  if (isDraftSaved !== undefined && !form)
    words = `${t('lesson.changed')} ${isDraftSaved ? t('lesson.draftKept') : ''}`;
  else if (moment && form) words = prose(text.notes[moment.name]);
  else if (isExperimenting) words = prose(text.experiment.result);
  else if (!form) words = t('lesson.changed');

  const isAtMoment = form && moment?.step === visit.player?.state.step;
  return html`<div class="current-note ${isAtMoment ? 'fresh' : ''}">
    ${moment && form ? html`<b class="badge" aria-hidden="true">${moments.indexOf(moment) + 1}</b>` : nothing}
    <p role="status">${words}</p>
    <button type="button" class="button" @click=${() => (form ? visit.goToNextMoment() : visit.restore())}>
      <span>${t(form ? 'lesson.nextMoment' : 'lesson.restore')}</span>${icon(form ? 'next' : 'first')}
    </button>
  </div>`;
}

/** The list of moments. One that is still ahead keeps its note to itself. */
export function renderMoments({ t, texts }: LearnContext, visit: LessonVisit) {
  if (!visit.form || visit.moments.length === 0) return nothing;
  const { notes } = texts[visit.station.id];
  const item = (moment: Moment, index: number) =>
    html`<li>
      <button
        type="button"
        aria-current=${moment === visit.moment ? 'step' : nothing}
        @click=${() => visit.player?.goTo(moment.step)}
      >
        <b class="badge">${index + 1}</b>
        ${
          visit.seen.has(moment.name)
            ? html`<span>${prose(notes[moment.name])}</span>`
            : html`<span class="ahead">${t('lesson.momentAhead')}</span>`
        }
      </button>
    </li>`;
  return html`<section>
    <h3>${t('lesson.moments')}</h3>
    <ol class="moments">
      ${visit.moments.map(item)}
    </ol>
  </section>`;
}
