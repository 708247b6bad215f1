import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';

import type { Chip, Place, Queue } from '../../engine/index.ts';
import type { View } from './view.ts';

/** The id of the chip that the inspector is about. */
function selectedChip({ state: { selection } }: View): number | undefined {
  return selection?.subject === 'chip' ? selection.journeys.at(-1)?.chip.id : undefined;
}

/** A callback. `data-chip` and `data-at` are how the animation follows it from one frame to the next. */
export function renderChip(view: View, chip: Chip, place: Place) {
  const { t, dispatch, state } = view;
  const { id, label, api, span } = chip;
  const selected = selectedChip(view) === id;
  const name = span ? t('stage.chipOnLine', { label, api, line: span.line }) : t('stage.chip', { label, api });
  const active = place === 'stack' || state.frame?.move?.chip.id === id;
  return html`<button
    type="button"
    class="chip tone-${chip.lane} ${active ? 'active' : ''} ${chip.internal ? 'internal' : ''}"
    data-chip=${id}
    data-at=${place}
    title=${name}
    aria-pressed=${selected}
    @click=${() => dispatch(selected ? { type: 'deselect' } : { type: 'selectChip', id })}
  >
    <span class="chip-label">${label}</span>
    ${chip.store ? html`<span class="chip-store" title=${chip.store}>${chip.store}</span>` : nothing}
    ${span ? html`<span class="chip-line">:${span.line}</span>` : nothing}
  </button>`;
}

/** The count of a queue's callbacks that are not drawn. */
export function renderRest({ t }: View, queue: Queue | undefined, drawn: number) {
  const count = (queue?.count ?? 0) - drawn;
  return count > 0 ? html`<span class="rest">${t('stage.more', { count })}</span>` : nothing;
}

/** The chips of a queue that there is room for. One that has just joined beyond them takes the last spot. */
export function visibleChips({ state: { frame } }: View, queue: Queue | undefined, room: number): Chip[] {
  const front = queue?.chips.slice(0, room) ?? [];
  if (!queue || !frame?.move?.to || frame.move.to === 'stack' || front.length === queue.count) return front;
  const { chip, to } = frame.move;
  const joined = frame.threads.find(({ id }) => id === frame.thread)?.places[to] === queue;
  return joined && !front.some(({ id }) => id === chip.id) ? [...front.slice(0, -1), chip] : front;
}

/** A queue as a row of chips on a rail, the next to leave first. */
export function renderRail(view: View, queue: Queue | undefined, place: Place, room: number) {
  const chips = visibleChips(view, queue, room);
  const skipsSome = chips.at(-1) !== queue?.chips[chips.length - 1];
  return html`<div
    class="rail ${(queue?.count ?? 0) > 2 ? 'crowded' : ''} ${skipsSome ? 'skips' : ''}"
    data-place=${place}
  >
    ${repeat(
      chips,
      (chip) => chip.id,
      (chip) => renderChip(view, chip, place),
    )}
    ${renderRest(view, queue, chips.length)}
  </div>`;
}
