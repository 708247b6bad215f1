import { html, LitElement, nothing, unsafeCSS, type PropertyValues } from 'lit';
import { keyed } from 'lit/directives/keyed.js';

import { EngineError } from '../engine/index.ts';
import { engine } from '../engine/shared-engine.ts';
import type { Program } from '../formats/session.ts';
import words from '../messages/en/practice.ts';
import { translator } from '../messages/translator.ts';
import { describeEnding, type Catalogue } from '../narration/index.ts';
import '../player/player-view.ts';
import type { PlayerView, Theme } from '../player/player-view.ts';
import type { Opening } from '../player/state/player-store.ts';
import { baseStyles } from '../player/styles/index.ts';
import syntax from '../player/styles/syntax.css?inline';
import { renderNotice, type Notice } from '../player/views/notice.ts';
import { loadWords } from '../player/words.ts';
import type { Exercise } from './exercises.ts';
import { MAX_LINES, preparePuzzle, type Refusal } from './model/puzzle.ts';
import type { Rule } from './model/rules.ts';
import answers from './styles/answers.css?inline';
import exercise from './styles/exercise.css?inline';
import { dealQuiz } from './views/next.ts';
import { dealPrediction } from './views/predict.ts';
import type { Dealer, Round, Table, Words } from './views/round.ts';
import { dealSorting } from './views/sort.ts';

const DEALERS: Record<Exercise, Dealer> = { predict: dealPrediction, sort: dealSorting, next: dealQuiz };

export interface Answer {
  exercise: Exercise;
  isRight: boolean;
  rules: Rule[];
}

/**
 * One exercise on one program, for the page and for embeds. No player exists until it may show the answer.
 *
 * @fires loopline-answer - A first answer was marked. `detail` is an `Answer`.
 * @slot next - Among the buttons, once the exercise is over.
 */
class ExerciseView extends LitElement implements Table {
  static override styles = [...baseStyles, ...[syntax, exercise, answers].map(unsafeCSS)];
  static override properties = {
    program: { attribute: false },
    exercise: {},
    theme: {},
    language: {},
    fill: { type: Boolean },
  };

  declare program: Program | undefined;
  declare exercise: Exercise;
  declare theme: Theme | undefined;
  declare language: string | undefined;
  /** Takes the height that it is given. Otherwise it sizes itself. */
  declare fill: boolean | undefined;

  readonly engine = engine;
  t: Words = translator().with(words);
  narration: Catalogue | undefined;
  #round: Round | undefined;
  /** A function, so that it follows a change of language. */
  #notice: (() => Notice) | undefined;
  /** Rises with each new round, so that a slow one cannot replace a later one. */
  #deals = 0;

  get player(): PlayerView | null {
    return this.renderRoot.querySelector('loopline-view');
  }

  renderPlayer(program: Program, { position, range }: Opening): unknown {
    return html`<loopline-view
      readonly
      ?fill=${this.fill}
      .program=${program}
      .position=${position}
      .range=${range}
      .theme=${this.theme}
      .language=${this.language}
      .quiz=${range !== undefined}
      @loopline-step=${() => this.requestUpdate()}
    ></loopline-view>`;
  }

  redraw(selector?: string): void {
    this.requestUpdate();
    if (selector) void this.updateComplete.then(() => this.renderRoot.querySelector<HTMLElement>(selector)?.focus());
  }

  attempt(task: () => Promise<void>): void {
    const deal = this.#deals;
    this.#notice = undefined;
    task()
      .catch((error: Error) => {
        if (deal !== this.#deals) return;
        const key = error instanceof EngineError && error.kind === 'download' ? 'run.download' : 'run.crashed';
        this.#notice = () => ({
          level: 'error',
          text: this.t(key, { detail: error.message }),
          actions: [{ label: this.t('action.retry'), run: () => this.attempt(task) }],
        });
      })
      .finally(() => this.requestUpdate());
  }

  score(isRight: boolean, rules: Rule[]): void {
    const detail: Answer = { exercise: this.exercise, isRight, rules };
    this.dispatchEvent(new CustomEvent('loopline-answer', { detail, bubbles: true, composed: true }));
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('language')) void this.#loadLanguage();
    if (!changed.has('program') && !changed.has('exercise')) return;
    this.#deals++;
    this.#round = undefined;
    this.attempt(() => this.#deal());
  }

  protected override render() {
    const waiting = this.#notice
      ? nothing
      : html`<p class="note waiting" role="status">${this.t('practice.preparing')}</p>`;
    return html`<div
      class="themed exercise ${this.fill ? 'fill' : ''}"
      data-theme=${this.theme ?? 'auto'}
      lang=${this.t.language}
      tabindex="-1"
      @keydown=${(event: KeyboardEvent) => this.player?.handleKey(event)}
    >
      ${this.#notice ? renderNotice(this.#notice()) : nothing} ${keyed(this.#deals, this.#round?.render() ?? waiting)}
    </div>`;
  }

  async #deal(): Promise<void> {
    const deal = this.#deals;
    if (!this.program) return;
    const puzzle = await preparePuzzle(this.engine, this.program);
    const round = 'refused' in puzzle ? puzzle : await DEALERS[this.exercise](this, puzzle);
    if (deal !== this.#deals) return;
    if (typeof round === 'string') this.#notice = () => ({ level: 'warning', text: this.t(round) });
    else if ('refused' in round) this.#notice = () => this.#refusal(round);
    else this.#round = round;
  }

  #refusal({ refused, ending }: Refusal): Notice {
    const { headline, reason } = describeEnding(ending, this.narration);
    const text = this.t(`practice.refused.${refused}`, { limit: MAX_LINES });
    return { level: 'warning', text, detail: refused === 'stopped' ? `${headline} ${reason}` : undefined };
  }

  async #loadLanguage(): Promise<void> {
    const { language } = this;
    // If a translation cannot be downloaded, the words already showing stay.
    const loaded = await loadWords(language).catch(() => undefined);
    if (!loaded || language !== this.language) return;
    this.t = loaded.t.with(words);
    this.narration = loaded.narration;
    this.requestUpdate();
  }
}

if (!customElements.get('loopline-exercise')) customElements.define('loopline-exercise', ExerciseView);

declare global {
  interface HTMLElementTagNameMap {
    'loopline-exercise': ExerciseView;
  }
}
