/** What the three exercises have in common: how they are driven, and how they show a program before and after. */

import { html, nothing } from 'lit';

import type { Engine } from '../../engine/index.ts';
import type { Program } from '../../formats/session.ts';
import type words from '../../messages/en/practice.ts';
import type { MessageKey, Translate } from '../../messages/translator.ts';
import type { Catalogue } from '../../narration/index.ts';
import type { PlayerView } from '../../player/player-view.ts';
import type { Opening } from '../../player/state/player-store.ts';
import { icon } from '../../player/views/icons.ts';
import { withCode } from '../../player/views/text.ts';
import type { Grade } from '../model/prediction.ts';
import type { Puzzle } from '../model/puzzle.ts';
import type { Rule } from '../model/rules.ts';

export type PracticeKey = MessageKey | keyof typeof words;
export type Words = Translate<PracticeKey>;

/** What a round can ask of the element that shows it. */
export interface Table {
  readonly t: Words;
  readonly narration: Catalogue | undefined;
  readonly engine: Engine;
  readonly player: PlayerView | null;
  renderPlayer(program: Program, opening: Opening): unknown;
  /** Draws again, and then gives the focus to what matches `selector`. */
  redraw(selector?: string): void;
  /** Runs what waits for the engine, and shows a notice if that fails. */
  attempt(task: () => Promise<void>): void;
  /** Reports a first answer. A second try, made with the answer known, does not count. */
  score(isRight: boolean, rules: Rule[]): void;
}

/** One exercise on one puzzle, with the visitor's answer so far. */
export interface Round {
  render(): unknown;
}

/** Starts a round, or names the message that says why this puzzle has none. */
export type Dealer = (table: Table, puzzle: Puzzle) => Promise<Round | PracticeKey>;

export interface Feedback {
  grade: Grade | 'revealed';
  headline: string;
  rule?: Rule;
  explanation?: string;
  /** The answer, marked. */
  details?: unknown;
  actions: unknown;
}

export function button(label: string, press: () => void, classes = '') {
  return html`<button type="button" class="button ${classes}" @click=${press}>${label}</button>`;
}

/** A tick or a cross, so that a mark is never told by its colour alone. */
export function renderMark(t: Words, isRight: boolean) {
  const mark = isRight ? 'right' : 'wrong';
  return html`<span class="mark ${mark}" role="img" aria-label=${t(`practice.mark.${mark}`)}>
    ${icon(isRight ? 'check' : 'close')}
  </span>`;
}

/** The card above the player. It takes the focus, which is what has a screen reader read it. */
export function renderFeedback({ t }: Table, { grade, headline, rule, explanation, details, actions }: Feedback) {
  const named = rule && t('practice.rule', { rule: t(`practice.rule.${rule}`) });
  return html`<div class="card banner feedback ${grade}" role="group" aria-labelledby="said" tabindex="-1">
    <div id="said" class="said">
      <h2>${withCode(headline)}</h2>
      <p>${named ? html`<strong>${named}</strong>` : nothing} ${withCode(explanation ?? '')}</p>
    </div>
    ${details ?? nothing}
    <div class="actions">${actions}</div>
  </div>`;
}
