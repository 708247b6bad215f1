import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';

import type { Lane } from '../../engine/index.ts';
import type { Recording } from '../state/player-state.ts';
import type { View } from './view.ts';

/** Each lane's runs within the steps that can be visited, the threads' runs together. */
function lanesOf({ timeline, first, last }: Recording): Map<Lane, [number, number][]> {
  const lanes = new Map<Lane, [number, number][]>();
  for (const { lane, runs } of timeline) {
    const visible = runs.filter(([from, to]) => to >= first && from <= last);
    if (visible.length > 0) lanes.set(lane, [...(lanes.get(lane) ?? []), ...visible]);
  }
  return lanes;
}

function renderLanes({ t }: View, recording: Recording | undefined) {
  if (!recording) return [];
  const { first, last } = recording;
  const share = (step: number) => Math.max(0, Math.min(1, (step - first) / Math.max(1, last - first)));
  return [...lanesOf(recording)].map(
    ([lane, runs]) =>
      html`<div class="lane tone-${lane}">
        <span class="lane-name">${t(`place.${lane}`)}</span>
        ${runs.map(([from, to]) => html`<span class="run" .style=${`--from: ${share(from)}; --to: ${share(to)}`}></span>`)}
      </div>`,
  );
}

/** `Step 3 of 20`. */
export function positionText({ t, state: { step, recording } }: View): string {
  return t('transport.position', { step: step + 1, total: (recording?.last ?? 0) + 1 });
}

/** A lane per queue under a playhead. An invisible slider lies over it and takes the pointer and the keys. */
export function renderTimeline(view: View) {
  const { t, state, dispatch } = view;
  const { recording, step } = state;
  const { first = 0, last = 0 } = recording ?? {};
  const seek = (event: Event) => dispatch({ type: 'seek', step: (event.target as HTMLInputElement).valueAsNumber - 1 });
  return html`<div class="timeline">
    <div class="lanes" aria-hidden="true">${guard([recording, t], () => renderLanes(view, recording))}</div>
    <span class="playhead" .style=${`--at: ${(step - first) / Math.max(1, last - first)}`}></span>
    <input
      type="range"
      aria-label=${t('transport.slider')}
      aria-valuetext=${positionText(view)}
      min=${first + 1}
      max=${last + 1}
      .value=${live(String(step + 1))}
      @input=${seek}
    />
  </div>`;
}
