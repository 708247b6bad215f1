import { html, nothing } from 'lit';

import { explainOrdering } from '../../narration/analysis.ts';
import { prefersReducedMotion } from '../../player/state/pace.ts';
import { markPrediction, type Marking } from '../model/prediction.ts';
import type { Puzzle } from '../model/puzzle.ts';
import { predictionOf, questionsOf, type Option, type Question } from '../model/questions.ts';
import { button, renderFeedback, type Dealer, type Round, type Table } from './round.ts';

/** Playback that cannot pass a question until it has been answered. */
class Quiz implements Round {
  readonly #table: Table;
  readonly #puzzle: Puzzle;
  readonly #questions: Question[];
  readonly #opening;
  readonly #answers: { choice: Option; marking: Marking }[] = [];
  /** Whether the latest answer's feedback has been read. */
  #hasMovedOn = true;

  constructor(table: Table, puzzle: Puzzle, questions: Question[]) {
    this.#table = table;
    this.#puzzle = puzzle;
    this.#questions = questions;
    this.#opening = { range: { to: questions[0].step } };
  }

  render() {
    const question = this.#questions.at(this.#answers.length);
    const isAsked = question !== undefined && this.#table.player?.state.step === question.step;
    if (isAsked) this.#hasMovedOn = true;
    return html`${question && this.#hasMovedOn ? this.#renderQuestion(question, isAsked) : this.#renderAnswer()}
    ${this.#table.renderPlayer(this.#puzzle.program, this.#opening)}`;
  }

  #renderQuestion(question: Question, isAsked: boolean) {
    const table = this.#table;
    const { t } = table;
    const option = (choice: Option) =>
      html`<button
        type="button"
        class="button option"
        @click=${() => table.attempt(() => this.#answer(question, choice))}
      >
        <code>${choice.chip.label}</code>
        ${choice.chip.span ? html`<code class="note">:${choice.chip.span.line}</code>` : nothing}
      </button>`;
    const skip = async () => {
      await table.player?.goTo(question.step);
      table.redraw('.option');
    };
    return html`<div class="card banner question" role="group" aria-labelledby="said" tabindex="-1">
      <div id="said" class="said" aria-live="polite" aria-atomic="true">
        <h2>${t(isAsked ? 'next.task' : 'next.watch')}</h2>
        <p>${t('next.count', { position: this.#answers.length + 1, total: this.#questions.length })}</p>
      </div>
      <div class="actions">${isAsked ? question.options.map(option) : button(t('next.skip'), skip)}</div>
    </div>`;
  }

  #renderAnswer() {
    const { t, narration } = this.#table;
    const total = this.#questions.length;
    const { choice, marking } = this.#answers.at(-1)!;
    const { grade, parting } = marking;
    const { next } = this.#questions[this.#answers.length - 1];
    const labels = { callback: next.chip.label, chosen: choice.chip.label };
    const isOver = this.#answers.length === total;
    const right = this.#answers.filter((answer) => answer.marking.grade === 'right').length;
    const isRace =
      grade === 'right' &&
      predictionOf(this.#puzzle, { next }, choice).at(-1) !== this.#puzzle.lines[next.position].text;
    return renderFeedback(this.#table, {
      grade,
      headline: [
        t(`practice.grade.${grade}`, { jitter: this.#puzzle.search.jitter }),
        t(isRace ? 'next.race' : 'next.runs', labels),
        isOver ? t('next.done', { right, total }) : '',
      ].join(' '),
      rule: parting && marking.rules[0],
      explanation: parting && explainOrdering(parting.ordering, narration).reason,
      actions: isOver ? html`<slot name="next"></slot>` : button(t('next.continue'), () => this.#moveOn(), 'primary'),
    });
  }

  async #answer(question: Question, choice: Option): Promise<void> {
    const table = this.#table;
    const marking = await markPrediction(table.engine, this.#puzzle, predictionOf(this.#puzzle, question, choice));
    if (question !== this.#questions[this.#answers.length]) return;
    const isRight = marking.grade === 'right';
    if (marking.grade !== 'unconfirmed') table.score(isRight, isRight ? question.rules : marking.rules);
    this.#answers.push({ choice, marking });
    this.#hasMovedOn = false;
    table.player?.dispatch({ type: 'extendRange', to: this.#questions.at(this.#answers.length)?.step });
    await table.player?.goTo(question.start);
    table.redraw('.feedback');
  }

  #moveOn(): void {
    this.#hasMovedOn = true;
    this.#table.player?.dispatch(prefersReducedMotion() ? { type: 'seek', step: Infinity } : { type: 'play' });
    this.#table.redraw('.question');
  }
}

export const dealQuiz: Dealer = async (table, puzzle) => {
  const questions = await questionsOf(table.engine, puzzle);
  return questions.length > 0 ? new Quiz(table, puzzle, questions) : 'practice.refused.noQuestions';
};
