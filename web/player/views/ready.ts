import { html, nothing } from 'lit';

import type { Lane, ThreadFrame } from '../../engine/index.ts';
import { runtimeOf } from '../state/player-state.ts';
import { renderRail } from './chip.ts';
import { icon } from './icons.ts';
import { onDemand } from './on-demand.ts';
import { CHECKPOINT_LANES, currentStop, stationsOf, type Station } from './stations.ts';
import type { View } from './view.ts';

const renderPreview = onDemand('panel.preview', () => import('../preview/index.ts'));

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
  const current = currentStop(runtimeOf(state), thread, state.frame) === phase;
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
function loopTitle({ t, state }: View, { phase, turn }: ThreadFrame): string {
  if (phase === 'script' && runtimeOf(state) !== 'browser') return t('stage.loopNotStarted');
  if (phase === 'beforeExit' || phase === 'exit') return t('stage.loopEnded');
  return turn > 0 ? t('stage.loopTurn', { turn }) : t('stage.loop');
}

/** The stage's middle column: the checkpoint's queues, then the loop with a queue at each of its phases. A browser has its page below. */
export function renderReady(view: View, thread: ThreadFrame, room: number) {
  const { recording, frame } = view.state;
  const runtime = runtimeOf(view.state);
  const stations = stationsOf(runtime, recording?.result.places);
  // The queue that a waiting reaction would go to is drawn even if none ever does.
  const used = recording?.result.places.map((place) => (place === 'promises' ? 'microtasks' : place));
  const lanes = CHECKPOINT_LANES.filter((lane) => runtime !== 'browser' && used?.includes(lane));
  return html`<div class="column ready">
    <h2>${view.t('stage.ready')}</h2>
    ${lanes.length > 0 ? renderCheckpoint(view, thread, lanes, room) : nothing}
    <h3 class="note loop-title">${loopTitle(view, thread)}</h3>
    <div class="loop">
      <span class="track">${icon('up')}</span>
      ${stations.map((station) => renderStation(view, thread, station, room))}
    </div>
    ${frame?.document === undefined ? nothing : renderPreview(view, frame.document)}
  </div>`;
}
