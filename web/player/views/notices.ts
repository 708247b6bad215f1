import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';

import { action, renderNotice, type Notice } from './notice.ts';
import { sourceNotice, typesNotice } from './source-notices.ts';
import type { View } from './view.ts';

/** How the run is going, or why it did not end by itself. */
function runNotice(view: View): Notice | undefined {
  const { t, state, ending } = view;
  const { failure, progress, recording, stale } = state;
  if (failure) {
    const actions = failure.kind === 'oversized' ? [] : [action(view, t('action.retry'), { type: 'retry' })];
    return { level: 'error', text: t(`run.${failure.kind}`, { detail: failure.detail }), actions };
  }
  if (progress) {
    const actions = [action(view, t('run.stop'), { type: 'stop' })];
    return { level: 'info', text: t('run.progress', { steps: progress.steps }), actions };
  }
  if (!recording || !ending || stale) return undefined;

  const { result } = recording;
  const { kind } = result.ending;
  if (kind === 'exited' || kind === 'syntaxError') {
    return result.truncated ? { level: 'info', text: t('run.truncated', { steps: result.steps }) } : undefined;
  }
  const actions = result.resumable ? [action(view, t('run.keepGoing'), { type: 'keepGoing' })] : [];
  return { level: kind === 'alive' ? 'info' : 'warning', text: ending.headline, detail: ending.reason, actions };
}

/** What the player did on the visitor's behalf. */
function changeNotice(view: View): Notice | undefined {
  const { t, state } = view;
  const dismiss = action(view, t('action.dismiss'), { type: 'dismiss' });
  if (state.displaced) return { level: 'info', text: t('run.moved'), dismiss };
  if (state.recording?.result.staleChoices && state.program.choices) {
    const actions = [action(view, t('run.showUsual'), { type: 'configure', settings: {} })];
    return { level: 'warning', text: t('run.staleChoices'), actions };
  }
  if (!state.change) return undefined;
  const actions = [action(view, t('action.undo'), { type: 'undo' })];
  return { level: 'info', text: t(`change.${state.change.kind}`), actions, dismiss };
}

/** Everything that the player has to tell, apart from the narration. */
export function renderNotices(view: View) {
  const { program, file, syntaxError, recording } = view.state;
  const draw = (notice: Notice | undefined) => (notice ? renderNotice(notice) : nothing);
  // Looking for paste damage reads the whole file, which is too much to repeat at every step.
  const source = guard([program, file, syntaxError, recording, view.t, view.readonly], () => [
    draw(sourceNotice(view)),
    typesNotice(view),
  ]);
  return html`${draw(changeNotice(view))} ${source} ${draw(runNotice(view))}`;
}
