import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';

import type { Place, ThreadFrame } from '../../engine/index.ts';
import words from '../../messages/en/threads.ts';
import { renderChip } from '../views/chip.ts';
import { adoptStyles } from '../views/on-demand.ts';
import { renderCalls } from '../views/running.ts';
import { stationsOf } from '../views/stations.ts';
import type { View } from '../views/view.ts';
import css from './threads.css?inline';

type Row = Exclude<Place, 'stack'>[];

const READY: Row = ['script', 'nextTick', 'microtasks', 'poll', 'check', 'close', 'timers', 'pending'];
const WAITING: Row = ['system', 'timerList', 'pool', 'poolQueue', 'promises'];

/** How many threads are drawn at once, and how many chips in one of their rows. */
const THREAD_ROOM = 3;
const CHIP_ROOM = 2;

/** The chips of several places in one row. The one that has just arrived is always among them. */
function renderRow(view: View, thread: ThreadFrame, places: Row) {
  const move = view.state.frame?.thread === thread.id ? view.state.frame.move : undefined;
  const all = places.flatMap((place) => thread.places[place]?.chips.map((chip) => ({ chip, place })) ?? []);
  const drawn = all.slice(0, CHIP_ROOM);
  const arrival = places.find((place) => place === move?.to);
  if (move && arrival && !drawn.some(({ chip }) => chip.id === move.chip.id)) {
    drawn.splice(-1, 1, { chip: move.chip, place: arrival });
  }
  const count = places.reduce((sum, place) => sum + (thread.places[place]?.count ?? 0), 0) - drawn.length;
  return html`<div class="rail" data-place=${places.join(' ')}>
    ${repeat(
      drawn,
      ({ chip }) => chip.id,
      ({ chip, place }) => renderChip(view, chip, place),
    )}
    ${count > 0 ? html`<span class="rest">${view.t('stage.more', { count })}</span>` : nothing}
  </div>`;
}

function renderLoop(view: View, thread: ThreadFrame) {
  const t = view.t.with(words);
  // A worker's requests are drawn on the pool that it shares with the main thread.
  const waiting = thread.kind === 'worker' ? WAITING.filter((place) => place !== 'pool') : WAITING;
  const stops = stationsOf(view.state.recording?.runtime)
    .filter(({ lane }) => lane)
    .map(
      ({ phase, lane }) =>
        html`<span class="tone-${lane}" aria-current=${thread.phase === phase ? 'step' : nothing}
          >${t(`phase.${phase}`)}</span
        >`,
    );
  return html`<div class="small-loop">${stops}</div>
    <span class="note">${t('threads.running')}</span>${renderCalls(view, thread, CHIP_ROOM + 1)}
    <span class="note">${t('threads.ready')}</span>${renderRow(view, thread, READY)}
    <span class="note">${t('threads.waiting')}</span>${renderRow(view, thread, waiting)}`;
}

function statusOf(view: View, { kind, phase, turn, depth }: ThreadFrame): string {
  const t = view.t.with(words);
  if (phase === 'ended') return t('phase.ended');
  if (kind === 'command') return '';
  if (turn > 0) return t('threads.turn', { turn });
  return phase === 'script' && depth === 0 ? t('threads.starting') : t(`phase.${phase}`);
}

function renderThread(view: View, thread: ThreadFrame) {
  const t = view.t.with(words);
  const name = t(`threads.${thread.kind === 'main' ? 'process' : thread.kind}`, { name: thread.name });
  return html`<div
    class="thread well ${thread.phase === 'ended' ? 'ended' : ''}"
    role="group"
    aria-label=${name}
    aria-current=${view.state.frame?.thread === thread.id}
  >
    <h3 title=${name}><span>${name}</span> <span class="note">${statusOf(view, thread)}</span></h3>
    ${thread.kind === 'command' ? html`<p class="note">${t('threads.noLoop')}</p>` : renderLoop(view, thread)}
  </div>`;
}

/** As many as there is room for: the one whose step this is, then those that live, then the latest to have started. */
function choose(threads: ThreadFrame[], current: number | undefined): ThreadFrame[] {
  const rank = ({ id, phase }: ThreadFrame) => (id === current ? -Infinity : phase === 'ended' ? 1 / id : -1 / id);
  return threads
    .toSorted((a, b) => rank(a) - rank(b))
    .slice(0, THREAD_ROOM)
    .sort((a, b) => a.id - b.id);
}

/** The workers and child processes, each with its loop, its stack and its callbacks. */
export default function renderThreads(view: View, threads: ThreadFrame[]) {
  const t = view.t.with(words);
  const drawn = choose(threads, view.state.frame?.thread);
  const count = threads.length - drawn.length;
  const columns = Math.min(THREAD_ROOM, (view.state.recording?.result.threads ?? 2) - 1);
  return html`${adoptStyles(css)}
    <div class="threads" role="group" aria-label=${t('panel.threads')} .style=${`--columns: ${columns}`}>
      ${threads.length === 0 ? html`<p class="note">${t('threads.none')}</p>` : nothing}
      ${repeat(
        drawn,
        ({ id }) => id,
        (thread) => renderThread(view, thread),
      )}
      ${count > 0 ? html`<span class="others note">${t('threads.others', { count })}</span>` : nothing}
    </div>`;
}
