// One lesson as a page that needs no script.
/** @import { Station } from '../../lessons/stations.js' */
/** @import { Edition, Page } from './frame.js' */
import { anchorsOf, editedLines, lessonProgram } from '../../../web/learn/lesson.ts';
import { addressOf, ROOT } from './frame.js';
import { html, listing, prose } from './markup.js';

/** @param {Record<string, string>} files */
const renderFiles = (files) =>
  Object.entries(files).map(
    ([name, source]) =>
      html`<figure>
        <figcaption>${name}</figcaption>
        ${listing(source)}
      </figure>`,
  );

/** @param {string} caption @param {string[]} lines */
const renderOutput = (caption, lines) =>
  html`<figure>
    <figcaption>${caption}</figcaption>
    <pre><samp>${lines.join('\n')}</samp></pre>
  </figure>`;

/** @param {Edition} edition @param {Station} station */
function renderAnswer({ t, texts }, { id, scenario, lesson }) {
  const { reply, answer, myth } = texts[id];
  const correction =
    myth &&
    html`<div class="box tone-timers">
      <h3>${t('lesson.myth')}</h3>
      <p><q>${prose(myth.claim)}</q></p>
      <p>${prose(myth.truth)}</p>
    </div>`;
  return html`<p>${prose(reply)}</p>
    ${renderOutput(t(scenario.race ? 'lesson.printsRace' : 'lesson.prints'), lesson.prints)}
    <div class="box tone-microtasks">
      <h3>${t('lesson.answer')}</h3>
      <p>${prose(answer)}</p>
    </div>
    ${correction}`;
}

/** With no player, a note names its line. @param {Edition} edition @param {Station} station */
function renderMoments({ t, texts }, { id, scenario, lesson }) {
  const notes = anchorsOf(lesson, lessonProgram(scenario).module ?? 'cjs').map(([name, { file, line }]) => {
    const place = line > 0 && html`<span class="note">${t('lesson.line', { file, line })}</span>`;
    return html`<li>${prose(texts[id].notes[name])} ${place}</li>`;
  });
  return html`<h3>${t('lesson.moments')}</h3>
    <ol class="moments">
      ${notes}
    </ol>`;
}

/** @param {Edition} edition @param {Station} station */
function renderExperiment({ t, texts }, { id, scenario, lesson }) {
  const { task, result } = texts[id].experiment;
  const edits = lesson.experiment.edits?.map((edit) => {
    const { file, removed, added } = editedLines(lessonProgram(scenario), edit);
    const part = (/** @type {string} */ key, /** @type {string} */ source) =>
      source &&
      html`<b>${t(key)}</b>
        <pre><code>${source}</code></pre>`;
    return html`<figure>
      <figcaption>${file}</figcaption>
      ${part('lesson.removed', removed)} ${part('lesson.added', added)}
    </figure>`;
  });
  return html`<h2>${t('lesson.experiment')}</h2>
    <p>${prose(task)}</p>
    ${edits}
    <details>
      <summary>${t('lesson.result')}</summary>
      <p>${prose(result)}</p>
      ${renderOutput(t('lesson.prints'), lesson.experiment.prints)}
    </details>`;
}

/** @param {Edition} edition @param {Station[]} stations @param {number} index @returns {Page} */
export function lessonPage(edition, stations, index) {
  const { t, texts } = edition;
  const station = stations[index];
  const { id, group, scenario } = station;
  const { title, summary, question, simulated } = texts[id];
  const { files = {}, esmFiles = {}, runtime = 'node22' } = scenario;

  const otherForm =
    Object.keys(esmFiles).length > 0 &&
    html`<details>
      <summary>${t('lesson.esmForm')}</summary>
      ${renderFiles(esmFiles)}
    </details>`;
  const neighbour = (/** @type {Station | undefined} */ other, /** @type {string} */ rel, /** @type {string} */ key) =>
    other && html`<a rel="${rel}" href="${addressOf(other.id)}">${t(key, { title: texts[other.id].title })}</a>`;

  const content = html`<p class="note">
      ${t('lesson.number', { number: index + 1, total: stations.length })} · ${t(`picker.group.${group}`)} ·
      ${t(`runtime.${runtime}`)}
    </p>
    <h2>${t('lesson.program')}</h2>
    ${renderFiles(scenario.html ? { HTML: scenario.html, ...files } : files)} ${otherForm}
    <p><a class="action" href="${ROOT}#learn/${id}">${t('lesson.watch')}</a></p>
    ${simulated && html`<p class="note"><b>${t('lesson.simulated')}</b> · ${prose(simulated)}</p>`}
    <h2>${t('lesson.question')}</h2>
    <p>${prose(question)}</p>
    <details>
      <summary>${t('lesson.reveal')}</summary>
      ${renderAnswer(edition, station)} ${renderMoments(edition, station)}
    </details>
    ${renderExperiment(edition, station)}
    <p class="neighbours">
      ${neighbour(stations[index - 1], 'prev', 'lesson.previous')}
      ${neighbour(stations[index + 1], 'next', 'lesson.next')}
    </p>`;
  return { name: id, title, description: summary, content };
}
