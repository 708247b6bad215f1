import { html, nothing } from 'lit';

import { renderSelect } from '../../player/views/select.ts';
import { familyOf, ruleInForce, RULES } from '../rules.ts';
import { STATIONS } from '../stations.ts';
import type { RulesVisit } from '../visit.ts';
import type { LearnContext } from './context.ts';
import { backToLine } from './parts.ts';
import renderRuleStrip from './rule-strip.ts';
import { renderWorkbench } from './workbench.ts';

/** The five rules in full, beside a program that comes under each of them. */
export function renderRules(context: LearnContext, visit: RulesVisit) {
  const { t, site } = context;
  const player = visit.player?.state;
  const lit = player?.frame && ruleInForce(player.frame);
  const family = familyOf(visit.program.runtime);

  // The first five stations teach Node's rules, one each.
  const rules = RULES.map((rule) => {
    const name = t(`rules.${family}.${rule}.name`);
    return html`<li aria-current=${rule === lit ? 'step' : nothing}>
      <b class="badge">${rule}</b>
      <h3>${family === 'node' ? html`<a href="#learn/${STATIONS[rule - 1].id}">${name}</a>` : name}</h3>
      <p>${t(`rules.${family}.${rule}.text`)}</p>
    </li>`;
  });

  return renderWorkbench(context, visit, {
    opening: html`<div class="top">
        ${backToLine(context)}
        ${renderSelect({
          label: t('site.runtime'),
          value: family === 'node' ? 'node22' : 'browser',
          options: (['node22', 'browser'] as const).map((runtime) => [runtime, t(`runtime.${runtime}`)]),
          choose: (runtime) => site.go(`learn/rules/${runtime}`, 'replaceState'),
        })}
      </div>
      <h2 tabindex="-1">${t('rules.title')}</h2>
      <p class="lead">${t('rules.intro')}</p>
      <ol class="rules">
        ${rules}
      </ol>`,
    abovePlayer: html`<div class="when-stacked">${renderRuleStrip({ t, player })}</div>`,
    closing: nothing,
  });
}
