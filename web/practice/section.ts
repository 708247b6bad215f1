/** The Practice section. Its address is `#practice/EXERCISE/LINK`, so it always holds the very puzzle on the screen. */

import { html, LitElement, nothing, unsafeCSS } from 'lit';
import { live } from 'lit/directives/live.js';

import { readPreference, writePreference } from '../app/preferences.ts';
import { SCENARIOS } from '../app/scenarios.ts';
import type { SectionContext } from '../app/sections.ts';
import { encodeLink } from '../formats/link.ts';
import type { Link, Program } from '../formats/session.ts';
import words from '../messages/en/practice.ts';
import { initialState } from '../player/state/player-state.ts';
import { baseStyles } from '../player/styles/index.ts';
import { icon } from '../player/views/icons.ts';
import { renderSelect } from '../player/views/select.ts';
import './exercise-view.ts';
import type { Answer } from './exercise-view.ts';
import { EXERCISES, type Exercise } from './exercises.ts';
import { generatePuzzle } from './model/generator.ts';
import { drawRule, LEVELS, type Level, type Rule } from './model/rules.ts';
import styles from './styles/section.css?inline';
import { button } from './views/round.ts';
import { renderScoreboard } from './views/scoreboard.ts';

/** The puzzle that the address names. */
interface Opened {
  link: Link;
  program: Program;
  /** The same program's address in the playground. */
  playground: string;
}

class PracticeSection extends LitElement {
  static override styles = [...baseStyles, unsafeCSS(styles)];
  static override properties = { context: { attribute: false } };

  declare context: SectionContext;

  #level: Level = LEVELS.find((level) => level === readPreference('difficulty')) ?? 'easy';
  #fragment: string | undefined;
  #opened: Opened | undefined;
  #isPasting = false;

  get #t() {
    return this.context.t.with(words);
  }

  get #exercise(): Exercise {
    return EXERCISES.find((name) => name === this.context.path.split('/')[0]) ?? 'predict';
  }

  protected override willUpdate(): void {
    const fragment = this.context.path.replace(/^[^/]*\/?/, '');
    if (fragment === this.#fragment) return;
    this.#fragment = fragment;
    this.#isPasting = false;
    void (fragment ? this.#open(fragment) : this.#generate(undefined, 'replaceState'));
  }

  protected override render() {
    const { progress } = this.context;
    return html`${this.#renderToolbar()} ${this.#isPasting ? this.#renderPaste() : this.#renderExercise()}
    ${renderScoreboard(this.#t, progress.data.rules, (rule) => this.#deal(rule))}`;
  }

  #renderToolbar() {
    const t = this.#t;
    const tab = (name: Exercise) =>
      html`<a href="#practice/${name}/${this.#fragment}" aria-current=${name === this.#exercise ? 'page' : nothing}>
        ${t(`practice.exercise.${name}`)}
      </a>`;
    const setLevel = (level: Level) => {
      writePreference('difficulty', (this.#level = level));
      void this.#generate();
    };
    return html`<div class="toolbar">
      <nav aria-label=${t('practice.exercises')}>${EXERCISES.map(tab)}</nav>
      ${renderSelect({
        label: t('practice.level'),
        value: this.#level,
        options: LEVELS.map((level) => [level, t(`practice.level.${level}`)]),
        choose: setLevel,
      })}
      ${button(t('practice.new'), () => this.#generate(), 'new')} ${this.#renderSources()}
      <a class="button quiet playground" href="#${this.#opened?.playground}"
        >${icon('play')}<span>${t('practice.toPlayground')}</span></a
      >
      <button type="button" class="button share" @click=${() => this.#share()}>
        ${icon('share')}<span>${t('share.open')}</span>
      </button>
    </div>`;
  }

  #renderSources() {
    const t = this.#t;
    const { site } = this.context;
    const { program, lessons } = site.state;
    const shown = this.#isPasting ? 'paste:' : (this.#opened?.link.scenario ?? '');
    const option = (value: string, text: string) =>
      html`<option value=${value} .selected=${live(value === shown)}>${text}</option>`;
    const choose = (event: Event) => {
      const { value } = event.target as HTMLSelectElement;
      this.#isPasting = value === 'paste:';
      if (value === 'playground:' && program) void this.#go(site.linkOf(program));
      else if (value && !this.#isPasting) void this.#go({ scenario: value });
      this.requestUpdate();
    };
    return html`<span class="select sources">
      <select aria-label=${t('practice.source')} @change=${choose}>
        ${option('', t('practice.source.none'))} ${option('paste:', t('practice.source.paste'))}
        ${program ? option('playground:', t('practice.source.playground')) : nothing}
        <optgroup label=${t('practice.source.scenarios')}>
          ${SCENARIOS.map(({ id, title }) => option(id, lessons?.[id].title ?? title))}
        </optgroup>
      </select>
    </span>`;
  }

  #renderPaste() {
    const submit = (event: SubmitEvent) => {
      event.preventDefault();
      const source = (event.target as HTMLFormElement).querySelector('textarea')!.value;
      void this.#go({ program: { files: { 'main.js': source }, entry: 'main.js' } });
    };
    return html`<form class="paste" @submit=${submit}>
      <label for="source">${this.#t('practice.paste')}</label>
      <textarea id="source" required spellcheck="false" autocapitalize="off"></textarea>
      <button class="button primary">${this.#t('practice.paste.start')}</button>
    </form>`;
  }

  #renderExercise() {
    const { theme, progress } = this.context;
    const record = ({ detail }: CustomEvent<Answer>) =>
      progress.recordAnswer(detail.exercise, detail.isRight, detail.rules);
    return html`<loopline-exercise
      fill
      .program=${this.#opened?.program}
      .exercise=${this.#exercise}
      .theme=${theme}
      .language=${this.#t.language}
      @loopline-answer=${record}
    >
      <button type="button" slot="next" class="button primary" @click=${() => this.#deal()}>
        ${this.#t('practice.another')}
      </button>
    </loopline-exercise>`;
  }

  /** A link that cannot be opened gives a new puzzle, under a message. */
  async #open(fragment: string): Promise<void> {
    const { site } = this.context;
    const { link, program, message } = await site.resolve(fragment);
    const playground = link && program && (await encodeLink({ ...link, puzzle: undefined }));
    if (fragment !== this.#fragment) return;
    if (link && program && playground) {
      this.#opened = { link, program, playground };
      return this.requestUpdate();
    }
    await this.#generate(undefined, 'replaceState');
    site.say(message ?? { level: 'error', key: 'link.corrupt' });
  }

  /** For a button that scrolls away or disappears: the focus goes to the new puzzle. */
  async #deal(rule?: Rule): Promise<void> {
    await this.#generate(rule);
    await this.updateComplete;
    this.renderRoot.querySelector('loopline-exercise')?.redraw('.exercise');
    this.renderRoot.querySelector('.toolbar')?.scrollIntoView({ block: 'nearest' });
  }

  #generate(rule?: Rule, method?: 'replaceState'): Promise<void> {
    const chosen = rule ?? drawRule(this.#level, this.context.progress.data.rules, Math.random());
    return this.#go({ program: generatePuzzle(this.#level, chosen) }, method);
  }

  async #go(link: Link, method?: 'replaceState'): Promise<void> {
    const { site } = this.context;
    try {
      const fragment = await encodeLink(link);
      this.#isPasting = false;
      if (this.isConnected) await site.go(`practice/${this.#exercise}/${fragment}`, method);
    } catch (error) {
      site.sayNotShared(error);
    }
  }

  async #share(): Promise<void> {
    if (!this.#opened) return;
    const t = this.#t;
    const { link, program } = this.#opened;
    try {
      const { openShareDialog } = await import('../app/share-dialog.ts');
      await openShareDialog(this.renderRoot.querySelector('.toolbar')!, {
        link: { ...link, position: undefined, puzzle: true },
        title: t('practice.puzzle'),
        player: initialState(program),
        exercise: this.#exercise,
        t,
      });
    } catch (error) {
      this.context.site.sayNotShared(error);
    }
  }
}

customElements.define('loopline-practice', PracticeSection);

export default (context: SectionContext) => html`<loopline-practice .context=${context}></loopline-practice>`;
