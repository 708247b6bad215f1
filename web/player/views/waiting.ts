import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';

import type { Chip, Lane, Place, ThreadFrame, WaitingPlace } from '../../engine/index.ts';
import type { MessageKey } from '../../messages/translator.ts';
import { runtimeOf } from '../state/player-state.ts';
import { renderChip, renderRail, renderRest, visibleChips } from './chip.ts';
import { icon } from './icons.ts';
import { milliseconds } from './text.ts';
import type { View } from './view.ts';

/** The places that are drawn as plain lists: their colour, how many chips fit, and what they say when empty. */
const LISTS = {
  promises: { tone: 'microtasks', room: 4, empty: 'stage.noPromises' },
  timerList: { tone: 'timers', room: 4, empty: 'stage.noTimers' },
  system: { tone: 'poll', room: 4, empty: 'stage.noHandles' },
} satisfies Partial<Record<WaitingPlace, { tone: Lane; room: number; empty: MessageKey }>>;

/** How many of a large pool's threads are drawn. */
const THREAD_ROOM = 8;

function remark({ t, state }: View, { due, detail }: Chip, place: Place): string {
  if (place !== 'timerList' || due === undefined) return detail ?? '';
  const left = due - (state.frame?.time ?? 0);
  return left > 0 ? milliseconds(t, Math.max(left, 0.1)) : t('stage.due');
}

function renderRemark(text = '') {
  return html`<span class="remark" title=${text}>${text}</span>`;
}

function renderList(view: View, thread: ThreadFrame, place: keyof typeof LISTS) {
  const { t } = view;
  const { tone, room, empty } = LISTS[place];
  const name = t(place === 'system' && runtimeOf(view.state) === 'browser' ? 'place.events' : `place.${place}`);
  const queue = thread.places[place];
  const chips = visibleChips(view, queue, room);
  const row = (chip: Chip) =>
    html`<div class="waiter">${renderChip(view, chip, place)}${renderRemark(remark(view, chip, place))}</div>`;
  return html`<div class="area ${place} tone-${tone}" role="group" aria-label=${name}>
    <h3>${icon('previous')}<span class="area-name">${name}</span> ${renderRest(view, queue, chips.length)}</h3>
    <div class="waiters" data-place=${place}>
      ${chips.length === 0 ? html`<p class="note">${t(empty)}</p>` : repeat(chips, (chip) => chip.id, row)}
    </div>
  </div>`;
}

function renderPoolThread(view: View, chip: Chip | undefined, busyElsewhere: boolean) {
  if (!chip) {
    return html`<div class="waiter pool-thread idle">
      <span class="remark">${busyElsewhere ? '…' : view.t('stage.threadIdle')}</span>
    </div>`;
  }
  const elapsed = (view.state.frame?.time ?? 0) - chip.since;
  const fill = Math.min(1, elapsed / ((chip.due ?? Infinity) - chip.since) || 0);
  return html`<div class="waiter pool-thread">
    ${repeat(
      [chip],
      ({ id }) => id,
      () => renderChip(view, chip, 'pool'),
    )}
    <span class="meter" .style=${`--fill: ${fill}`}></span>
    ${renderRemark(chip.detail)}
  </div>`;
}

function renderPool(view: View, thread: ThreadFrame) {
  const { t, state } = view;
  const { poolSize: size = 0, places = [] } = state.recording?.result ?? {};
  // The threads of one process share its pool.
  const sharing = state.frame?.threads.filter(({ kind }) => kind !== 'process') ?? [];
  const working = sharing.flatMap((other) => other.places.pool?.chips ?? []);
  const busy = sharing.reduce((sum, other) => sum + (other.places.pool?.count ?? 0), 0);
  const slots = Array.from({ length: Math.min(size, THREAD_ROOM) }, (_, slot) =>
    working.find((chip) => chip.slot === slot),
  );
  const queue = html`<div class="pool-queue">
    <span class="note">${t('place.poolQueue')}</span>
    ${renderRail(view, thread.places.poolQueue, 'poolQueue', 1)}
  </div>`;
  return html`<div class="area pool tone-poll" role="group" aria-label=${t('place.pool')}>
    <h3>
      ${icon('previous')}<span class="area-name">${t('place.pool')}</span>
      <span class="note">${t('stage.poolBusy', { busy, size })}</span>
    </h3>
    <div class="waiters" data-place="pool">
      ${slots.map((chip) => renderPoolThread(view, chip, busy > working.length))}
    </div>
    ${places.includes('poolQueue') ? queue : nothing}
  </div>`;
}

/** The stage's last column. Each area stands level with the queue that its callbacks go to. */
export function renderWaiting(view: View, thread: ThreadFrame) {
  const { t, state } = view;
  const uses = (place: Place) => state.recording?.result.places.includes(place);
  const list = (place: keyof typeof LISTS) => (uses(place) ? renderList(view, thread, place) : nothing);
  return html`<div class="column waiting">
    <h2>
      ${t('panel.waiting')}
      <span class="clock">${t('stage.clock', { time: milliseconds(t, state.frame?.time ?? 0) })}</span>
    </h2>
    <div class="beside-checkpoint">${list('promises')}</div>
    <div class="beside-timers">${list('timerList')}</div>
    <div class="beside-poll">${uses('pool') ? renderPool(view, thread) : nothing} ${list('system')}</div>
  </div>`;
}
