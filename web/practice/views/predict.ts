import { html } from 'lit';

import type { Program } from '../../formats/session.ts';
import { explainOrdering } from '../../narration/analysis.ts';
import { deal, markPrediction, type Marking } from '../model/prediction.ts';
import type { Puzzle } from '../model/puzzle.ts';
import { CardList } from './card-list.ts';
import { renderListing } from './listing.ts';
import { button, renderFeedback, renderMark, type Dealer, type Feedback, type Round, type Table } from './round.ts';

/** An answer that has been handed in, or given up on. */
interface Outcome {
  marking?: Marking & { answer: string[] };
  /** Replays the order that the answer is held against. */
  program: Program;
  step: number;
}

class Prediction implements Round {
  readonly #table: Table;
  readonly #puzzle: Puzzle;
  readonly #cards: CardList;
  #outcome: Outcome | undefined;
  #hasSeenAnswer = false;

  constructor(table: Table, puzzle: Puzzle) {
    this.#table = table;
    this.#puzzle = puzzle;
    this.#cards = new CardList(table, deal(puzzle));
  }

  render() {
    const table = this.#table;
    const { t } = table;
    if (this.#outcome) {
      const { marking, program, step } = this.#outcome;
      const actions = html`${button(t('practice.again'), () => this.#show(undefined))}<slot name="next"></slot>`;
      return html`${renderFeedback(table, { ...this.#feedback(marking), actions })}
      ${table.renderPlayer(program, { position: step })}`;
    }
    const reveal = () => this.#show({ program: this.#puzzle.program, step: Infinity });
    return html`<div class="asking">
      ${renderListing(t, this.#puzzle)}
      <div class="card task">
        <h2>${t('predict.task')}</h2>
        <p id="help" class="note">${t('predict.help')}</p>
        ${this.#cards.render()}
        <div class="actions">
          ${button(t('practice.check'), () => table.attempt(() => this.#check()), 'primary')}
          ${button(t('practice.reveal'), reveal, 'quiet')}
        </div>
      </div>
    </div>`;
  }

  #feedback(marking: Outcome['marking']): Omit<Feedback, 'actions'> {
    const { t, narration } = this.#table;
    const { orders, search } = this.#puzzle;
    if (!marking?.parting) {
      const grade = marking ? 'right' : 'revealed';
      const usual = orders.length > 1 ? t('predict.race', { count: orders.length - 1 }) : t('predict.only');
      const explanation = marking?.isRare ? t('predict.rare') : usual;
      return { grade, headline: t(`practice.grade.${grade}`), explanation };
    }

    const { answer, grade, order, rules, parting } = marking;
    const { position } = parting;
    const where = t('predict.parting', {
      position: position + 1,
      actual: order.texts[position],
      predicted: answer[position],
    });
    const { headline, reason } = explainOrdering(parting.ordering, narration);
    const marked = answer.map(
      (text, index) => html`<li><samp>${text}</samp>${index > position ? '' : renderMark(t, index < position)}</li>`,
    );
    return {
      grade,
      headline: `${t(`practice.grade.${grade}`, { jitter: search.jitter })} ${where}`,
      rule: rules[0],
      explanation: `${headline} ${reason}`,
      details: html`<ol class="marked" aria-label=${t('predict.lines')}>
        ${marked}
      </ol>`,
    };
  }

  async #check(): Promise<void> {
    const answer = this.#cards.texts;
    const marking = { ...(await markPrediction(this.#table.engine, this.#puzzle, answer)), answer };
    const { grade, rules, order, parting } = marking;
    if (!this.#hasSeenAnswer && grade !== 'unconfirmed') this.#table.score(grade === 'right', rules);
    this.#show({
      marking,
      program: { ...this.#puzzle.program, choices: order.choices },
      step: parting?.step ?? Infinity,
    });
  }

  #show(outcome: Outcome | undefined): void {
    this.#outcome = outcome;
    this.#hasSeenAnswer = true;
    this.#table.redraw(outcome ? '.feedback' : '.handle');
  }
}

export const dealPrediction: Dealer = async (table, puzzle) => new Prediction(table, puzzle);
