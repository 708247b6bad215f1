import { html, nothing, svg } from 'lit';

import { explainVerdict } from '../../narration/analysis.ts';
import type { Row } from '../analysis/rows.ts';
import { renderVerdictText } from '../analysis/verdict.ts';
import type { WordedView } from '../analysis/worded-view.ts';
import { printedCount } from '../state/player-state.ts';
import { icon } from '../views/icons.ts';
import type { Comparison, Findings } from './comparison.ts';
import { sideNames } from './side-name.ts';

/** How many lines of each side are shown, from a little before the first that differs. */
const ROW_ROOM = 200;

/** The part of one side's output that is shown. */
interface Column {
  rows: Row[];
  /** How many lines are left out before and after them. */
  before: number;
  after: number;
  differs(row: Row): boolean;
}

function columnsOf({ rows, divergence }: Findings): Column[] {
  const differing = [divergence?.leftLines ?? [], divergence?.rightLines ?? []];
  const first = Math.min(...differing.map((lines) => lines[0] ?? Infinity));
  const latestStart = Math.max(...rows.map(({ length }) => length)) - ROW_ROOM;
  const before = Math.max(0, Math.min(first - ROW_ROOM / 10, latestStart));
  return rows.map((all, side) => {
    const lines = new Set(differing[side]);
    return {
      rows: all.slice(before, before + ROW_ROOM),
      before: Math.min(before, all.length),
      after: Math.max(0, all.length - before - ROW_ROOM),
      differs: ({ stream, line }) => stream === 'stdout' && lines.has(line),
    };
  });
}

/** A thread from each line that has moved to where the other side prints it. A row is one unit high. */
function renderThreads([left, right]: Column[]) {
  const unmatched = new Set(right.rows.filter(right.differs));
  const threads = left.rows.map((row, from) => {
    const twin = left.differs(row) && [...unmatched].find(({ text }) => text === row.text);
    if (!twin) return nothing;
    unmatched.delete(twin);
    const [start, end] = [from + 0.5, right.rows.indexOf(twin) + 0.5];
    return svg`<path class="tone-${row.lane ?? 'script'}" d="M0 ${start}C.5 ${start} .5 ${end} 1 ${end}" />`;
  });
  return html`<svg class="threads-between" viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
    ${threads}
  </svg>`;
}

function renderColumn(view: WordedView, { sides }: Comparison, findings: Findings, column: Column, side: 0 | 1) {
  const { t, dispatch } = view;
  const { state } = sides[side];
  const printed = printedCount(state);
  const renderRow = (row: Row) => {
    const { text, stream, lane = 'script', step, write } = row;
    const go = () =>
      dispatch({
        type: 'seek',
        step: step === undefined ? Infinity : findings.transport.alignment.jointOf(side, step),
      });
    const mark = html`<span role="img" aria-label=${t('compare.differs')}>${icon('swap')}</span>`;
    const classes = [
      stream,
      column.differs(row) && 'differs',
      write >= printed && 'ahead',
      step === state.step && 'fresh',
    ];
    return html`<button
      type="button"
      class="row tone-${lane} ${classes.filter(Boolean).join(' ')}"
      title=${text.slice(0, 500)}
      @click=${go}
    >
      <samp>${text.slice(0, 500)}</samp>${column.differs(row) ? mark : nothing}
    </button>`;
  };
  const exitCode = state.recording?.runtime === 'browser' ? null : state.recording?.result.exitCode;
  const notes = [
    column.before > 0 && t('output.earlier', { count: column.before }),
    column.after > 0 && t('outcomes.moreLines', { count: column.after }),
    findings.rows[side].length === 0 && t('output.none'),
    exitCode && t('output.exit', { code: exitCode }),
  ];
  return html`<div class="rows" role="group" aria-label=${t('compare.outputOf', { side: sideNames(t, sides)[side] })}>
    ${column.rows.map(renderRow)} ${notes.map((note) => (note ? html`<p class="note">${note}</p>` : nothing))}
  </div>`;
}

/** Both outputs in full, with the lines that differ marked and those still to be printed faint. */
export function renderOutputs(view: WordedView, comparison: Comparison) {
  const { findings, sides } = comparison;
  const heading = (name: string, side: number) => {
    const found = findings?.verdicts[side];
    const pill =
      found &&
      html`<span
        class="verdict ${found.verdict}"
        title=${Object.values(explainVerdict(found, view.narration)).join('. ')}
      >
        ${renderVerdictText(view, found, '')}
      </span>`;
    return html`<div class="column-head">
      <h2>${name}</h2>
      ${pill}
    </div>`;
  };
  const columns = findings && columnsOf(findings);
  return html`<div class="card output outputs">
    <div class="column-heads">
      ${findings ? sideNames(view.t, sides).map(heading) : html`<h2>${view.t('panel.output')}</h2>`}
    </div>
    <div class="both-outputs" tabindex="0">
      ${
        columns &&
        html`${renderColumn(view, comparison, findings, columns[0], 0)} ${renderThreads(columns)}
        ${renderColumn(view, comparison, findings, columns[1], 1)}`
      }
    </div>
  </div>`;
}
