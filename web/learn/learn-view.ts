import { html, LitElement, nothing, unsafeCSS } from 'lit';
import { keyed } from 'lit/directives/keyed.js';

import type { SectionContext } from '../app/sections.ts';
import { RUNTIMES } from '../formats/session.ts';
import { baseStyles } from '../player/styles/index.ts';
import { renderMissingPart } from '../player/views/notice.ts';
import type { LessonTexts } from './lesson.ts';
import { STATIONS } from './stations.ts';
import apiMap from './styles/api-map.css?inline';
import base from './styles/base.css?inline';
import lesson from './styles/lesson.css?inline';
import line from './styles/line.css?inline';
import workbench from './styles/workbench.css?inline';
import { loadLessonTexts } from './translations.ts';
import { renderApiMap } from './views/api-map.ts';
import { withLearnWords, type LearnContext } from './views/context.ts';
import { renderLesson } from './views/lesson.ts';
import { renderLine } from './views/line.ts';
import { renderRules } from './views/rules.ts';
import { LessonVisit, RulesVisit } from './visit.ts';

/** The Learn section. It downloads the lessons' words, and draws the view that the address names. */
export class LearnView extends LitElement {
  static override styles = [...baseStyles, ...[base, line, workbench, lesson, apiMap].map(unsafeCSS)];
  static override properties = { context: { attribute: false } };

  declare context: SectionContext;

  /** The words showing, and the language that was last asked for. */
  #texts: LessonTexts | undefined;
  #language: string | undefined;
  #downloadFailed = false;
  #query = '';
  #path: string | undefined;
  #visit: LessonVisit | RulesVisit | undefined;
  #drawnView: string | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    document.addEventListener('keydown', this.#onKey);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    document.removeEventListener('keydown', this.#onKey);
  }

  protected override willUpdate(): void {
    const { t, path } = this.context;
    if (t.language !== this.#language) void this.#loadTexts(t.language);
    if (path === this.#path) return;
    this.#path = path;
    const station = STATIONS.find(({ id }) => id === path);
    if (station) this.#visit = new LessonVisit(this, station);
    else this.#visit = path.split('/')[0] === 'rules' ? new RulesVisit(this, this.#runtime) : undefined;
  }

  protected override render() {
    const { t } = this.context;
    const context = this.#texts && { ...this.context, t: withLearnWords(t), texts: this.#texts };
    return html`${this.#downloadFailed ? renderMissingPart(t, 'site.learn') : nothing}
    ${context ? keyed(this.#view, this.#renderView(context)) : nothing}`;
  }

  /** A new view starts at its top, with the keyboard on its heading. */
  protected override updated(): void {
    const heading = this.renderRoot.querySelector('h2');
    if (!heading || this.#view === this.#drawnView) return;
    if (this.#drawnView !== undefined) heading.focus({ preventScroll: true });
    this.#drawnView = this.#view;
    this.scrollTo(0, 0);
  }

  get #view(): string {
    return this.context.path.split('/')[0];
  }

  /** The rules and the map take a runtime as the second part of their address. */
  get #runtime() {
    return RUNTIMES.find((runtime) => runtime === this.context.path.split('/')[1]) ?? 'node22';
  }

  #renderView(context: LearnContext) {
    if (this.#visit instanceof LessonVisit) return renderLesson(context, this.#visit);
    if (this.#visit) return renderRules(context, this.#visit);
    if (this.#view === 'apis') return renderApiMap(context, this.#runtime);
    return renderLine(context, this.#query, (query) => {
      this.#query = query;
      this.requestUpdate();
    });
  }

  /** If a download fails, the words already showing stay. */
  async #loadTexts(language: string): Promise<void> {
    this.#language = language;
    const texts = await loadLessonTexts(language).catch(() => undefined);
    if (language !== this.#language) return;
    this.#texts = texts ?? this.#texts;
    this.#downloadFailed = !texts;
    this.requestUpdate();
  }

  /** The arrows step the player from anywhere. The other keys are left to scroll the lesson. */
  readonly #onKey = (event: KeyboardEvent) => {
    if (event.key === 'ArrowLeft' || event.key === 'ArrowRight') this.#visit?.player?.handleKey(event);
  };
}

customElements.define('loopline-learn', LearnView);
