import { html, nothing } from 'lit';

import { textOf } from '../../engine/index.ts';
import { MODULE_KINDS, RUNTIMES, type Variant } from '../../formats/session.ts';
import { explainParting } from '../../narration/analysis.ts';
import { renderFinding, renderGoTo } from '../analysis/sentence.ts';
import { fixedModule, moduleOf } from '../state/player-state.ts';
import { renderSelect } from '../views/select.ts';
import { moduleName } from '../views/text.ts';
import type { WordedView } from '../analysis/worded-view.ts';
import type { Comparison, Findings } from './comparison.ts';
import { sideNames } from './side-name.ts';

/** What limits the comparison: a side that does not finish, or a race. */
function caveat({ t }: WordedView, { sides }: Comparison, { divergence, verdicts }: Findings): string | undefined {
  const results = sides.map(({ state }) => state.recording?.result);
  const unfinished = results.findIndex(
    (result) => result?.resumable || result?.ending.kind === 'unsupported' || result?.ending.kind === 'limit',
  );
  if (unfinished >= 0) return t('compare.unfinished', { side: sideNames(t, sides)[unfinished] });
  const canPrintOther = verdicts.some((found, index) => {
    const other = results[1 - index];
    const stdout = other && textOf(other, 'stdout');
    return found?.outcomes.some((outcome) => outcome.stdout === stdout && outcome.exit === other?.exitCode);
  });
  if (divergence && canPrintOther) return t('compare.luck');
  return verdicts.some((found) => found?.verdict === 'race') ? t('compare.mayRace') : undefined;
}

function renderDivergence(view: WordedView, comparison: Comparison, isSameSettings: boolean) {
  const { t, narration } = view;
  const { findings, sides } = comparison;
  if (!findings) return html`<p class="note">${t('run.loading')}</p>`;
  const { divergence, transport } = findings;
  const remark = caveat(view, comparison, findings);
  const note = remark ? html`<p class="note caveat">${remark}</p>` : nothing;
  if (!divergence)
    return html`<h2>${t(isSameSettings ? 'compare.sameSettings' : 'compare.same')}</h2>
      ${note}`;

  const names = sideNames(t, sides);
  const joint = Math.max(
    transport.alignment.jointOf(0, divergence.left.step),
    transport.alignment.jointOf(1, divergence.right.step),
  );
  const parting = (side: 'left' | 'right', index: number) =>
    html`<div class="parting tone-${divergence[side].chip?.lane ?? 'script'}">
      <h3 class="note">${names[index]}</h3>
      ${renderFinding(explainParting(divergence, side, narration))}
    </div>`;
  return html`<div class="divergence-head">
      <h2>${t('compare.parts')}</h2>
      ${renderGoTo(view, 'outcomes.goToParting', joint)}
    </div>
    <div class="halves">${(['left', 'right'] as const).map(parting)}</div>
    ${note}`;
}

/** Says where the other side's text is from, when it is not the visitor's. */
function renderOtherText({ t }: WordedView, comparison: Comparison, module: 'cjs' | 'esm') {
  const { otherText } = comparison;
  if (otherText !== 'rewritten' && otherText !== 'declined') return nothing;
  const isRewritten = otherText === 'rewritten';
  return html`<p class="note other-text">
    ${t(isRewritten ? `change.${module}` : 'compare.asWritten')}
    <button type="button" class="button small" @click=${() => comparison.setMayRewrite(!isRewritten)}>
      ${t(isRewritten ? 'action.undo' : `fix.rewrite.${module}`)}
    </button>
  </p>`;
}

/** Where the two runs first differ, over the stage and narration of each. */
export function renderSides(view: WordedView, comparison: Comparison, variant: Variant) {
  const { t, state, readonly } = view;
  const [left, right] = comparison.sides;
  const own = { runtime: state.program.runtime ?? 'node22', module: moduleOf(state) };
  const fixed = fixedModule(state.program);
  const other = { runtime: variant.runtime ?? own.runtime, module: fixed ?? variant.module ?? own.module };
  const name = ({ runtime, module }: typeof own) =>
    t('compare.side', { runtime: t(`runtime.${runtime}`), module: moduleName(t, module, runtime) });
  const settings = html`${renderSelect({
    label: t('compare.runtime'),
    value: other.runtime,
    options: RUNTIMES.map((runtime) => [runtime, t(`runtime.${runtime}`)]),
    choose: (runtime) => comparison.setVariant({ ...variant, runtime }),
  })}
  ${renderSelect({
    label: t('compare.module'),
    value: other.module,
    options: (fixed ? [fixed] : MODULE_KINDS).map((module) => [module, moduleName(t, module, other.runtime)]),
    choose: (module) => comparison.setVariant({ ...variant, module }),
  })}`;
  const codeToggle = html`<button
    type="button"
    class="button small"
    aria-pressed=${comparison.showsCode}
    @click=${() => comparison.toggleCode()}
  >
    ${t('compare.showCode')}
  </button>`;

  return html`<div class="stage comparison" tabindex="0" role="group" aria-label=${t('site.compare')}>
    <div class="card divergence" aria-live="polite">
      ${renderDivergence(view, comparison, name(own) === name(other))}
    </div>
    <div class="halves">
      <div class="side" role="group" aria-label=${name(own)}>
        <div class="side-head"><h2>${name(own)}</h2></div>
        ${left}
      </div>
      <div class="side" role="group" aria-label=${name(other)}>
        <div class="side-head">
          ${readonly ? html`<h2>${name(other)}</h2>` : settings}
          ${comparison.otherText === 'own' || comparison.otherText === 'rewritten' ? codeToggle : nothing}
        </div>
        ${right} ${renderOtherText(view, comparison, other.module)}
      </div>
    </div>
  </div>`;
}
