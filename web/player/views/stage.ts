import { html, nothing } from 'lit';

import type { Place, ThreadFrame } from '../../engine/index.ts';
import { runtimeOf } from '../state/player-state.ts';
import { onDemand } from './on-demand.ts';
import { renderReady } from './ready.ts';
import { renderRunning } from './running.ts';
import type { View } from './view.ts';
import { renderWaiting } from './waiting.ts';

const renderThreads = onDemand('panel.threads', () => import('../threads/threads.ts'));

/** What is drawn until the first frame arrives, so that the layout shows at once. */
const EMPTY_THREAD: ThreadFrame = {
  id: 0,
  kind: 'main',
  name: '',
  phase: 'script',
  turn: 0,
  stack: [],
  depth: 0,
  places: {},
  alive: {},
  gauges: [],
};

/** What is running, what is ready and what is waiting. `room` is how many chips fit on a queue's rail. */
export function renderStage(view: View, room: number) {
  const { shows, state } = view;
  const uses = (...places: Place[]) => places.some((place) => state.recording?.result.places.includes(place));
  const running = shows('stack') || shows('variables');
  const waiting = shows('waiting') && uses('promises', 'timerList', 'pool', 'system');
  if (!running && !shows('queues') && !waiting) return nothing;

  const checkpoint = uses('nextTick', 'microtasks', 'promises') ? 'with-checkpoint' : '';
  const [main = EMPTY_THREAD, ...others] = state.frame?.threads ?? [];
  return html`<div class="card stage ${state.stale ? 'stale' : ''}">
    <div class="columns ${runtimeOf(state) === 'browser' ? 'in-browser' : checkpoint}">
      ${running ? renderRunning(view, main) : nothing} ${shows('queues') ? renderReady(view, main, room) : nothing}
      ${waiting ? renderWaiting(view, main) : nothing}
    </div>
    ${(state.recording?.result.threads ?? 1) > 1 ? renderThreads(view, others) : nothing}
  </div>`;
}
