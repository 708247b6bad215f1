import { html, nothing } from 'lit';

import type { Place, Queue, ThreadFrame } from '../../engine/index.ts';
import { renderRail } from './chip.ts';
import { loopTitle } from './ready.ts';
import { renderCalls, renderGauge } from './running.ts';
import type { View } from './view.ts';

function renderThread(view: View, thread: ThreadFrame) {
  const { t, state } = view;
  const isWorker = thread.kind === 'worker';
  const name = t(isWorker ? 'stage.worker' : 'stage.process', { name: thread.name });
  // A worker's pool requests are drawn on the main thread's pool, which it shares.
  const places = (Object.entries(thread.places) as [Place, Queue][]).filter(([place]) => !isWorker || place !== 'pool');
  return html`<div
    class="thread well"
    role="group"
    aria-label=${name}
    aria-current=${state.frame?.thread === thread.id}
  >
    <h3>${name} <span class="note">${loopTitle(view, thread)} · ${t(`phase.${thread.phase}`)}</span></h3>
    <div class="queue"><span class="queue-name">${t('panel.stack')}</span>${renderCalls(view, thread)}</div>
    ${places.map(
      ([place, queue]) =>
        html`<div class="queue used tone-${queue.chips[0]?.lane}">
          <span class="queue-name">${t(`place.${place}`)}</span>${renderRail(view, queue, place, 2)}
        </div>`,
    )}
    ${thread.gauges.map((gauge) => renderGauge(view, gauge))}
  </div>`;
}

/** The loops of workers and child processes, each reduced to its stack and the queues that hold something. */
export function renderOtherThreads(view: View, threads: ThreadFrame[]) {
  if (threads.length === 0) return nothing;
  return html`<div class="threads" tabindex="0">${threads.map((thread) => renderThread(view, thread))}</div>`;
}
