import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';

import type { Gauge, Holder, StackFrame, ThreadFrame } from '../../engine/index.ts';
import { renderChip } from './chip.ts';
import { renderVariables } from './variables.ts';
import type { View } from './view.ts';

/** How many calls the stack's box has room for. */
const STACK_ROOM = 5;

function renderCall(view: View, call: StackFrame) {
  if (call.chip) return renderChip(view, call.chip, 'stack');
  return html`<div class="call ${call.kind}" data-call=${call.id} title=${call.name}>
    <span class="chip-label">${call.name}</span>
    ${call.span && call.kind !== 'api' ? html`<span class="chip-line">:${call.span.line}</span>` : nothing}
  </div>`;
}

/** A thread's calls, outermost first. A deep stack shows its first call, a count, and its innermost calls. */
export function renderCalls(view: View, { stack, depth }: ThreadFrame, room = STACK_ROOM) {
  const inner = depth > room ? stack.slice(1).slice(2 - room) : stack.slice(1);
  const folded = depth - inner.length - 1;
  const calls = (frames: StackFrame[]) =>
    repeat(
      frames,
      (call) => call.id,
      (call) => renderCall(view, call),
    );
  return html`<div class="calls" data-place="stack">
    ${stack.length === 0 ? html`<span class="note">${view.t('stage.stackEmpty')}</span>` : nothing}
    ${calls(stack.slice(0, 1))}
    ${folded > 0 ? html`<span class="note">${view.t('stage.foldedFrames', { count: folded })}</span>` : nothing}
    ${calls(inner)}
  </div>`;
}

function renderAlive({ t }: View, { alive }: ThreadFrame) {
  const holders = (Object.entries(alive) as [Holder, number][]).map(([kind, count]) => t(`holder.${kind}`, { count }));
  return html`<div class="alive">
    <h3>${t('stage.alive')}</h3>
    <p class="note">
      ${holders.map((holder) => holder.replaceAll(' ', '\u00a0')).join(', ') || t('stage.nothingAlive')}
    </p>
  </div>`;
}

/** A stream's buffer. The mark stands at two thirds of the bar, so that a buffer can be seen to pass it. */
function renderGauge({ t }: View, { label, level, limit }: Gauge) {
  const full = level > 0 && level >= limit;
  const fill = Math.min(1, ((level / Math.max(limit, 1)) * 2) / 3);
  return html`<div class="gauge ${full ? 'full tone-close' : 'tone-poll'}">
    <code>${label}</code>
    <span class="note">${t(full ? 'stage.gaugeFull' : 'stage.gauge', { level, limit })}</span>
    <span class="meter" .style=${`--fill: ${fill}`}></span>
  </div>`;
}

function renderGauges(view: View, { gauges }: ThreadFrame) {
  return html`<div class="gauges">
    <h3>${view.t('stage.gauges')}</h3>
    ${gauges.map((gauge) => renderGauge(view, gauge))}
    ${gauges.length === 0 ? html`<p class="note">${view.t('stage.noGauges')}</p>` : nothing}
  </div>`;
}

/** The stage's first column: the call stack, and the state of the program around it. */
export function renderRunning(view: View, thread: ThreadFrame) {
  const { t, shows, state } = view;
  const { recording } = state;
  const usesLoop = recording?.result.places.some(
    (place) => !/^(stack|script|nextTick|microtasks|promises)$/.test(place),
  );
  const stack = html`<div class="stack well">
    <h3>${t('panel.stack')}</h3>
    ${renderCalls(view, thread)}
  </div>`;
  return html`<div class="column running">
    <h2>${t('stage.running')}</h2>
    ${shows('stack') ? stack : nothing} ${recording?.result.gauges ? renderGauges(view, thread) : nothing}
    ${shows('variables') ? renderVariables(view) : nothing}
    ${shows('waiting') && usesLoop && recording?.runtime !== 'browser' ? renderAlive(view, thread) : nothing}
  </div>`;
}
