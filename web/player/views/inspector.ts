import { html, nothing } from 'lit';

import type { Chip, Journey, Place } from '../../engine/index.ts';
import { iconButton } from './icons.ts';
import { milliseconds, withCode } from './text.ts';
import type { View } from './view.ts';

/** A long-lived callback, such as an interval's, shows only this many stops around the current step. */
const STOP_ROOM = 8;

function origin({ t }: View, { api, span }: Chip): string {
  return span ? t('inspector.originLine', { api, file: span.file, line: span.line }) : t('inspector.origin', { api });
}

/** What a callback is waiting for at the current step. */
function wait({ t, state }: View, id: number): string | undefined {
  const queues = state.frame?.threads.flatMap((thread) => Object.entries(thread.places)) ?? [];
  for (const [place, queue] of queues) {
    const chip = queue.chips.find((candidate) => candidate.id === id);
    if (!chip) continue;
    if (place === chip.lane) return t('inspector.waitsForTurn', { place: t(`place.${chip.lane}`) });
    if (place === 'timerList') return t('inspector.waitsForTime', { time: milliseconds(t, chip.due ?? 0) });
    if (place === 'promises') return t('inspector.waitsForPromise');
    return t('inspector.waitsFor', { detail: [t(`place.${place as Place}`), chip.detail].filter(Boolean).join(' · ') });
  }
  return undefined;
}

function stopName({ t }: View, place: Place | undefined, { lane }: Chip): string {
  if (!place) return t('inspector.gone');
  if (place === 'stack') return t('inspector.running');
  return place === lane ? t('inspector.ready', { place: t(`place.${lane}`) }) : t('inspector.waiting');
}

function renderStops(view: View, { chip, stops: all }: Journey) {
  const { t, dispatch, state } = view;
  // No step shows the callback in a place that it only passes through.
  const stops = all.filter(({ step }, index) => step !== all[index + 1]?.step);
  const current = stops.findLastIndex(({ step }) => step <= state.step);
  const start = Math.max(0, Math.min(current - STOP_ROOM / 2, stops.length - STOP_ROOM));
  return html`<div class="stops">
    ${stops.slice(start, start + STOP_ROOM).map(({ step, place }, index) => {
      const name = stopName(view, place, chip);
      return html`<button
        type="button"
        class="button small"
        aria-current=${start + index === current ? 'step' : nothing}
        @click=${() => dispatch({ type: 'seek', step })}
      >
        ${t('inspector.stop', { place: name, step: step + 1 })}
      </button>`;
    })}
  </div>`;
}

function renderJourney(view: View, journey: Journey, facts: (string | undefined)[] = []) {
  const { chip } = journey;
  const lines = [chip.lane === 'script' ? undefined : origin(view, chip), ...facts].filter(
    (fact) => fact !== undefined,
  );
  return html`<li class="tone-${chip.lane}">
    <code class="subject">${chip.label}</code>
    ${lines.map((line) => html`<p>${withCode(line)}</p>`)} ${renderStops(view, journey)}
  </li>`;
}

function renderSelectedChip(view: View, journeys: Journey[]) {
  const { t } = view;
  const [journey, parent] = journeys.toReversed();
  const { id, holds, store } = journey.chip;
  return renderJourney(view, journey, [
    parent && t('inspector.parent', { label: parent.chip.label }),
    wait(view, id),
    holds && t('inspector.holds'),
    store && t('inspector.store', { store }),
  ]);
}

/** Where the selected callback came from and what it waits for, or the callbacks that led to an output line. */
export function renderInspector(view: View) {
  const { t, dispatch, state } = view;
  if (!state.selection) return nothing;
  const { subject, journeys } = state.selection;
  const title = t(`inspector.${subject}`);
  return html`<div class="inspector" role="group" aria-label=${title} tabindex="-1">
    <h2>${title} ${iconButton('close', t('action.close'), () => dispatch({ type: 'deselect' }))}</h2>
    <ol>
      ${subject === 'chip' ? renderSelectedChip(view, journeys) : journeys.map((journey) => renderJourney(view, journey))}
    </ol>
    ${subject === 'output' ? view.analysis?.renderPair(view) : nothing}
  </div>`;
}
