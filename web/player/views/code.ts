import { html, nothing } from 'lit';

import type { Span } from '../../engine/index.ts';
import '../code/code-pane.ts';
import type { EditorContent, EditorListener } from '../code/editor.ts';
import type { Marks } from '../code/marks.ts';
import type { PlayerState } from '../state/player-state.ts';
import { renderFileTabs, type Renaming } from './file-tabs.ts';
import type { View } from './view.ts';

function marksOf({ file, frame, recording, stale, syntaxError, selection, breakpoints }: PlayerState): Marks {
  const here = (span: Span | undefined) => (span?.file === file ? span : undefined);
  // A stale run's positions are of another text.
  const result = stale ? undefined : recording?.result;
  const current = result && here(frame?.span);
  const refused = result?.ending.kind === 'unsupported' ? result.ending : undefined;
  const errorSpan = here(syntaxError?.span ?? refused?.span);
  const schedulers = result?.schedulers.filter((scheduler) => scheduler.file === file) ?? [];
  return {
    current: current && { range: current, tone: frame?.lane ?? 'script' },
    origin: result && selection?.subject === 'chip' ? here(selection.journeys.at(-1)?.chip.span) : undefined,
    error: errorSpan && { range: errorSpan, message: syntaxError?.message ?? refused?.name ?? '' },
    dots: new Map(schedulers.map(({ line, lane }) => [line, lane])),
    breakpoints: breakpoints.filter((breakpoint) => breakpoint.file === file).map(({ line }) => line),
  };
}

/** The file tabs and the open file. `documentKey` changes when another program is loaded. */
export function renderCode(view: View, renaming: Renaming, documentKey: number) {
  const { t, state, dispatch, readonly } = view;
  const { file, program, recording, failure } = state;
  const content: EditorContent = {
    program: documentKey,
    name: file,
    source: (program.files[file] ?? '').replace(/\r\n?/g, '\n'),
    marks: marksOf(state),
    readonly,
    label: t('panel.code'),
    runtime: program.runtime ?? 'node22',
    t,
  };
  const listener: EditorListener = {
    edit: (source) => dispatch({ type: 'edit', source }),
    toggleBreakpoint: (line) => dispatch({ type: 'toggleBreakpoint', file, line }),
  };
  const hasRoomForHint = !readonly && Object.keys(program.files).length === 1;
  return html`<div class="card code">
    <div class="card-head">
      ${renderFileTabs(view, renaming)}
      ${hasRoomForHint ? html`<span class="note hint">${t('code.hint')}</span>` : nothing}
      <slot name="actions"></slot>
    </div>
    <loopline-code
      .content=${content}
      .listener=${listener}
      .wantsEditor=${recording !== undefined || failure !== undefined}
    ></loopline-code>
  </div>`;
}
