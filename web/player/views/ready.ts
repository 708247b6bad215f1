import { html, nothing } from 'lit';

import type { Lane, ThreadFrame } from '../../engine/index.ts';
import { renderRail } from './chip.ts';
import { icon } from './icons.ts';
import { BROWSER_STATIONS, CHECKPOINT_LANES, NODE_STATIONS, type Station } from './stations.ts';
import type { View } from './view.ts';

function renderCheckpoint(view: View, thread: ThreadFrame, lanes: Lane[], room: number) {
  const { t } = view;
  return html`<div class="checkpoint well">
    <h3 class="note">${t('stage.checkpoint')}</h3>
    ${lanes.map(
      (lane) =>
        html`<div class="queue used tone-${lane}" role="group" aria-label=${t(`place.${lane}`)}>
          <span class="queue-name">${t(`place.${lane}`)}</span>
          ${renderRail(view, thread.places[lane], lane, room)}
        </div>`,
    )}
  </div>`;
}

function renderStation(view: View, thread: ThreadFrame, { phase, lane }: Station, room: number) {
  const { t, state } = view;
  const used = lane !== undefined && state.recording?.result.places.includes(lane);
  const current = thread.phase === phase;
  return html`<div
    class="queue station ${used ? 'used' : ''} ${lane ? `tone-${lane}` : ''}"
    role="group"
    aria-label=${t(`phase.${phase}`)}
    aria-current=${current ? 'step' : nothing}
  >
    <span class="stop">${current ? html`<span class="loop-dot" data-turn=${thread.turn}></span>` : nothing}</span>
    <span class="queue-name">${t(`phase.${phase}`)}</span>
    ${lane ? renderRail(view, thread.places[lane], lane, room) : nothing}
  </div>`;
}

/** Where the loop stands, in words. */
export function loopTitle({ t }: View, { phase, turn }: ThreadFrame): string {
  if (phase === 'script') return t('stage.loopNotStarted');
  if (phase === 'beforeExit' || phase === 'exit') return t('stage.loopEnded');
  return turn > 0 ? t('stage.loopTurn', { turn }) : t('stage.loop');
}

/** The stage's middle column: the checkpoint's queues, then the loop with a queue at each of its phases. */
export function renderReady(view: View, thread: ThreadFrame, room: number) {
  const { recording, program } = view.state;
  const stations = (recording?.runtime ?? program.runtime) === 'browser' ? BROWSER_STATIONS : NODE_STATIONS;
  const lanes = CHECKPOINT_LANES.filter((lane) => recording?.result.places.includes(lane));
  return html`<div class="column ready">
    <h2>${view.t('stage.ready')}</h2>
    ${lanes.length > 0 ? renderCheckpoint(view, thread, lanes, room) : nothing}
    <h3 class="note loop-title">${loopTitle(view, thread)}</h3>
    <div class="loop">
      <span class="track">${icon('up')}</span>
      ${stations.map((station) => renderStation(view, thread, station, room))}
    </div>
  </div>`;
}
