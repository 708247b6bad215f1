import { html } from 'lit';
import { repeat } from 'lit/directives/repeat.js';

import { icon } from '../../player/views/icons.ts';
import type { Table } from './round.ts';

const KEY_MOVES: Record<string, number> = { ArrowUp: -1, ArrowDown: 1, Home: -Infinity, End: Infinity };

interface Card {
  id: number;
  text: string;
}

/** A drag in progress. The list keeps its order until the drop, since moving an element would end the drag. */
interface Drag {
  from: number;
  /** The middle of each card when the drag began. */
  middles: number[];
  /** From one card's top to the next one's, for the card being dragged. */
  pitch: number;
  startY: number;
  offset: number;
}

const targetOf = ({ from, middles, offset }: Drag) => {
  const distances = middles.map((middle) => Math.abs(middle - middles[from] - offset));
  return distances.indexOf(Math.min(...distances));
};

/** Lines that can be put in order: by dragging, by buttons for those who cannot drag, or by the arrow keys. */
export class CardList {
  readonly #table: Table;
  #cards: Card[];
  #drag: Drag | undefined;
  #announcement = '';

  constructor(table: Table, texts: string[]) {
    this.#table = table;
    this.#cards = texts.map((text, id) => ({ id, text }));
  }

  get texts(): string[] {
    return this.#cards.map(({ text }) => text);
  }

  render() {
    const cards = repeat(
      this.#cards,
      ({ id }) => id,
      (card, index) => this.#renderCard(card, index),
    );
    return html`<ol class="cards ${this.#drag ? 'dragging' : ''}" aria-label=${this.#table.t('predict.lines')}>
        ${cards}
      </ol>
      <p class="unseen" role="status">${this.#announcement}</p>`;
  }

  #renderCard({ id, text }: Card, index: number) {
    const { t } = this.#table;
    const nudge = (direction: 'up' | 'down', by: number) =>
      html`<button
        type="button"
        class="button square quiet ${direction}"
        tabindex="-1"
        aria-label=${t(`predict.${direction}`, { text })}
        @click=${() => this.#move(index, index + by)}
      >
        ${icon('up')}
      </button>`;
    return html`<li class=${this.#drag?.from === index ? 'held' : ''} .style=${`translate: 0 ${this.#shift(index)}px`}>
      <button
        type="button"
        class="handle"
        data-card=${id}
        aria-label=${this.#describe(index)}
        aria-describedby="help"
        @keydown=${(event: KeyboardEvent) => this.#onKey(event, index)}
        @pointerdown=${(event: PointerEvent) => this.#pickUp(event, index)}
        @pointermove=${(event: PointerEvent) => this.#carry(event)}
        @pointerup=${() => this.#drag && this.#move(index, targetOf(this.#drag))}
        @pointercancel=${() => this.#move(index, index)}
      >
        ${icon('grip')}<samp>${text}</samp>
      </button>
      ${nudge('up', -1)} ${nudge('down', 1)}
    </li>`;
  }

  #describe(index: number): string {
    return this.#table.t('predict.card', {
      text: this.#cards[index].text,
      position: index + 1,
      total: this.#cards.length,
    });
  }

  /** The held card follows the pointer, and those that it has passed make room. */
  #shift(index: number): number {
    if (!this.#drag) return 0;
    const { from, offset, pitch } = this.#drag;
    const to = targetOf(this.#drag);
    if (index === from) return offset;
    if (index > from && index <= to) return -pitch;
    return index < from && index >= to ? pitch : 0;
  }

  #onKey(event: KeyboardEvent, index: number): void {
    if (!Object.hasOwn(KEY_MOVES, event.key)) return;
    event.preventDefault();
    this.#move(index, index + KEY_MOVES[event.key]);
  }

  #pickUp(event: PointerEvent, from: number): void {
    if (event.button !== 0) return;
    const handle = event.currentTarget as HTMLElement;
    handle.setPointerCapture(event.pointerId);
    const boxes = [...handle.closest('ol')!.children].map((card) => card.getBoundingClientRect());
    const middles = boxes.map(({ top, height }) => top + height / 2);
    const pitch = boxes[from].height + boxes[1].top - boxes[0].bottom;
    this.#drag = { from, middles, pitch, startY: event.clientY, offset: 0 };
    this.#table.redraw();
  }

  #carry({ clientY }: PointerEvent): void {
    if (!this.#drag) return;
    const { from, middles, startY } = this.#drag;
    const [least, most] = [middles[0], middles.at(-1)!].map((middle) => middle - middles[from]);
    this.#drag.offset = Math.max(least, Math.min(clientY - startY, most));
    this.#table.redraw();
  }

  #move(from: number, wanted: number): void {
    const to = Math.max(0, Math.min(wanted, this.#cards.length - 1));
    const card = this.#cards[from];
    this.#cards = this.#cards.toSpliced(from, 1).toSpliced(to, 0, card);
    this.#drag = undefined;
    this.#announcement = this.#describe(to);
    this.#table.redraw(`[data-card="${card.id}"]`);
  }
}
