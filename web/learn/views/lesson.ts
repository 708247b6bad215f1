/** A lesson beside the player: its question, its answer, its moments and its experiment. */

import { html, nothing } from 'lit';

import { MODULE_KINDS } from '../../formats/session.ts';
import { fixedModule } from '../../player/state/player-state.ts';
import { icon } from '../../player/views/icons.ts';
import { renderSelect } from '../../player/views/select.ts';
import { editedLines, lessonProgram, type Edit } from '../lesson.ts';
import { STATIONS } from '../stations.ts';
import type { LessonVisit } from '../visit.ts';
import type { LearnContext } from './context.ts';
import { renderCurrentNote, renderMoments } from './moments.ts';
import { backToLine, prose, TICK } from './parts.ts';
import renderRuleStrip from './rule-strip.ts';
import { renderWorkbench } from './workbench.ts';

function renderHeading(context: LearnContext, visit: LessonVisit) {
  const { t, texts } = context;
  const { id, number, group, scenario } = visit.station;
  const { runtime = 'node22' } = visit.program;
  const hasTwoForms = !fixedModule(lessonProgram(scenario)) && scenario.runtime !== 'browser';
  const moduleSwitch = renderSelect({
    label: t('site.module'),
    value: visit.program.module ?? 'cjs',
    options: MODULE_KINDS.map((module) => [module, t(`module.${module}`)]),
    choose: (module) => visit.restore(module),
  });
  return html`<div class="top">${backToLine(context)} ${hasTwoForms ? moduleSwitch : nothing}</div>
    <p class="whereabouts">
      <b>${t('lesson.number', { number, total: STATIONS.length })}</b> · ${t(`picker.group.${group}`)}
      ${runtime === group ? nothing : html`· <span>${t(`runtime.${runtime}`)}</span>`}
    </p>
    <h2 tabindex="-1">${texts[id].title}</h2>`;
}

/** On a small screen the player shows a few lines at a time, and the question needs the whole program. */
function renderListing({ program }: LessonVisit) {
  const files = Object.entries(program.files).map(([name, source]) => {
    const lines = source.trimEnd().split('\n');
    return html`<div class="listing">
      <span class="note">${name}</span>
      ${lines.map((line) => html`<code>${line}</code>`)}
    </div>`;
  });
  return html`<div class="when-stacked">${files}</div>`;
}

function renderQuestion({ t, texts }: LearnContext, visit: LessonVisit) {
  const { id, scenario } = visit.station;
  const { question, reply, answer, myth, simulated } = texts[id];
  const isOtherForm = visit.program.module !== lessonProgram(scenario).module;
  const correction =
    myth &&
    html`<div class="myth">
      <h3>${t('lesson.myth')}</h3>
      <p><q>${prose(myth.claim)}</q></p>
      <p>${prose(myth.truth)}</p>
    </div>`;
  return html`<section>
    <h3>${t('lesson.question')}</h3>
    <p class="question">${prose(question)}</p>
    ${renderListing(visit)} ${isOtherForm ? html`<p class="note">${t('lesson.writtenFor')}</p>` : nothing}
    ${simulated ? html`<p class="note"><b>${t('lesson.simulated')}</b> ${prose(simulated)}</p>` : nothing}
    <details @toggle=${() => visit.reveal()}>
      <summary class="button">${t('lesson.reveal')}</summary>
      <p class="reply">${prose(reply)}</p>
      <div class="answer">
        <h3>${t('lesson.answer')}</h3>
        <p>${prose(answer)}</p>
      </div>
      ${correction}
    </details>
  </section>`;
}

function renderEdit({ t }: LearnContext, visit: LessonVisit, edit: Edit) {
  const { file, removed, added } = editedLines(lessonProgram(visit.station.scenario), edit);
  return html`<div class="edit">
    ${edit.file ? html`<code class="note">${file}</code>` : nothing}
    ${removed && html`<del><span class="unseen">${t('lesson.removed')}</span><code>${removed}</code></del>`}
    ${added && html`<ins><span class="unseen">${t('lesson.added')}</span><code>${added}</code></ins>`}
  </div>`;
}

function renderExperiment(context: LearnContext, visit: LessonVisit) {
  const { t, texts } = context;
  const { station, isExperimenting } = visit;
  const { task, result } = texts[station.id].experiment;
  return html`<section>
    <h3>${t('lesson.experiment')}</h3>
    <p>${prose(task)}</p>
    ${station.lesson.experiment.edits?.map((edit) => renderEdit(context, visit, edit))}
    <button type="button" class="button" @click=${() => (isExperimenting ? visit.restore() : visit.experiment())}>
      ${t(isExperimenting ? 'lesson.undo' : 'lesson.apply')}
    </button>
    ${isExperimenting ? html`<p class="reply">${prose(result)}</p>` : nothing}
  </section>`;
}

function renderEnding({ t, texts, progress }: LearnContext, { station }: LessonVisit) {
  const { id, number } = station;
  const isDone = progress.data.lessons[id] === 'done';
  const next = STATIONS.at(number);
  return html`<section class="ending">
    <button
      type="button"
      class="button ${isDone ? '' : 'primary'}"
      @click=${() => (isDone ? progress.reopenLesson(id) : progress.markLesson(id, 'done'))}
    >
      ${t(isDone ? 'lesson.reopen' : 'lesson.finish')}
    </button>
    <p role="status" class="finished">${isDone ? [TICK, t('lesson.finished')] : nothing}</p>
    <a class="button ${isDone ? 'primary' : ''}" href=${next ? `#learn/${next.id}` : '#learn'}>
      ${next ? t('lesson.next', { title: texts[next.id].title }) : t('learn.all')} ${icon('next')}
    </a>
    <p class="elsewhere">
      <a href="#scenario=${id}&puzzle=1">${t('lesson.puzzle')}</a>
      <a href="#scenario=${id}">${t('lesson.playground')}</a>
    </p>
  </section>`;
}

export function renderLesson(context: LearnContext, visit: LessonVisit) {
  return renderWorkbench(context, visit, {
    opening: [renderHeading(context, visit), renderQuestion(context, visit)],
    abovePlayer: [renderRuleStrip({ t: context.t, player: visit.player?.state }), renderCurrentNote(context, visit)],
    closing: [renderMoments(context, visit), renderExperiment(context, visit), renderEnding(context, visit)],
  });
}
