import { html } from 'lit';

import type { Puzzle } from '../model/puzzle.ts';
import { COLUMN_RULES, COLUMNS, rowsOf, type Column, type Row } from '../model/sorting.ts';
import { renderListing } from './listing.ts';
import { button, renderFeedback, renderMark, type Dealer, type Round, type Table } from './round.ts';

/** Each line is a group of radio buttons, drawn as a card that moves into the chosen column. */
class Sorting implements Round {
  readonly #table: Table;
  readonly #puzzle: Puzzle;
  readonly #rows: Row[];
  readonly #chosen = new Map<Row, Column>();
  #state: 'asking' | 'unfinished' | 'marked' = 'asking';
  #hasSeenAnswer = false;
  /** The line whose step the player shows. */
  #explained: Row | undefined;

  constructor(table: Table, puzzle: Puzzle, rows: Row[]) {
    this.#table = table;
    this.#puzzle = puzzle;
    this.#rows = rows;
  }

  render() {
    if (this.#state === 'marked') return this.#renderMarked();
    const { t } = this.#table;
    const count = this.#rows.length - this.#chosen.size;
    const heading = (column: Column) =>
      html`<span class="column-${column}">
        <strong>${t(`sort.column.${column}`)}</strong><span class="note">${t(`sort.hint.${column}`)}</span>
      </span>`;
    return html`<div class="asking">
      ${renderListing(t, this.#puzzle)}
      <div class="card task">
        <h2>${t('sort.task')}</h2>
        <p class="note">${t('sort.help')}</p>
        <div class="sorter">
          <div class="sorter-head">${COLUMNS.map(heading)}</div>
          ${this.#rows.map((row, index) => this.#renderRow(row, index))}
        </div>
        <div class="actions">
          ${button(t('practice.check'), () => this.#check(), 'primary')}
          <p role="status">${this.#state === 'unfinished' && count > 0 ? t('sort.unfinished', { count }) : ''}</p>
        </div>
      </div>
    </div>`;
  }

  #renderRow(row: Row, index: number) {
    const { t } = this.#table;
    const { text, span } = row;
    const choose = (column: Column) => {
      this.#chosen.set(row, column);
      this.#table.redraw();
    };
    const cell = (column: Column) =>
      html`<label class="column-${column}">
        <input
          type="radio"
          name="row-${index}"
          aria-label=${t(`sort.column.${column}`)}
          .checked=${this.#chosen.get(row) === column}
          @change=${() => choose(column)}
        />
        <samp aria-hidden="true">${text}</samp>
      </label>`;
    const name = span ? t('sort.row', { text, line: span.line }) : text;
    return html`<div class="sorter-row" role="radiogroup" aria-label=${name}>
      <span class="line-number" aria-hidden="true">${span?.line}</span>${COLUMNS.map(cell)}
    </div>`;
  }

  #renderMarked() {
    const table = this.#table;
    const { t } = table;
    const missed = this.#missed;
    const grade = missed.length > 0 ? 'wrong' : 'right';
    const total = this.#rows.length;
    const row = this.#explained;
    const explain = (other: Row) => {
      this.#explained = other;
      table.redraw();
    };
    const marked = (each: Row) =>
      html`<li>
        <button type="button" aria-pressed=${each === row} @click=${() => explain(each)}>
          <samp>${each.text}</samp>${renderMark(t, !missed.includes(each))}
        </button>
      </li>`;
    const column = (name: Column) =>
      html`<span class="column-${name}">${t(`sort.column.${name}`)}</span>
        <ol class="marked">
          ${this.#rows.filter((each) => this.#chosen.get(each) === name).map(marked)}
        </ol>`;
    const retry = () => {
      this.#state = 'asking';
      table.redraw('input:checked');
    };
    return html`${renderFeedback(table, {
      grade,
      headline: `${t(`practice.grade.${grade}`)} ${t('sort.score', { right: total - missed.length, total })}`,
      rule: row && missed.includes(row) ? COLUMN_RULES[row.columns[0]] : undefined,
      explanation: row && t(`sort.because.${row.columns[0]}`, { text: row.text, lane: t(`place.${row.lane}`) }),
      details: html`<div class="marked-columns">${COLUMNS.map(column)}</div>`,
      actions: html`${button(t('practice.again'), retry)}<slot name="next"></slot>`,
    })}
    ${table.renderPlayer(this.#puzzle.program, { position: row?.step ?? Infinity })}`;
  }

  get #missed(): Row[] {
    return this.#rows.filter((row) => !row.columns.includes(this.#chosen.get(row)!));
  }

  #check(): void {
    if (this.#chosen.size < this.#rows.length) {
      this.#state = 'unfinished';
      return this.#table.redraw('.sorter-row:not(:has(:checked)) input');
    }
    const missed = this.#missed;
    const rules = (missed.length > 0 ? missed : this.#rows).map(({ columns }) => COLUMN_RULES[columns[0]]);
    if (!this.#hasSeenAnswer) this.#table.score(missed.length === 0, [...new Set(rules)]);
    this.#hasSeenAnswer = true;
    this.#state = 'marked';
    this.#explained = missed[0];
    this.#table.redraw('.feedback');
  }
}

export const dealSorting: Dealer = async (table, puzzle) => {
  const rows = rowsOf(puzzle);
  return rows.length > 0 ? new Sorting(table, puzzle, rows) : 'practice.refused.noRows';
};
