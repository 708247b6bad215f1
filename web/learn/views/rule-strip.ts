import { html, nothing } from 'lit';

import words from '../../messages/en/rules.ts';
import type { Translate } from '../../messages/translator.ts';
import type { PlayerState } from '../../player/state/player-state.ts';
import { adoptStyles } from '../../player/views/on-demand.ts';
import { familyOf, ruleInForce, RULES } from '../rules.ts';
import styles from '../styles/rule-strip.css?inline';

/** The names of the five rules in a row, with the one in force lit. */
export default function renderRuleStrip(context: { t: Translate; player: PlayerState | undefined }) {
  const t = context.t.with(words);
  const { frame, program } = context.player ?? {};
  const lit = frame && ruleInForce(frame);
  const rules = RULES.map(
    (rule) =>
      html`<li aria-current=${rule === lit ? 'step' : nothing}>
        <b>${rule}</b><span>${t(`rules.${familyOf(program?.runtime)}.${rule}.name`)}</span>
      </li>`,
  );
  return html`${adoptStyles(styles)}
    <ol class="rule-strip" aria-label=${t('rules.title')}>
      ${rules}
    </ol>`;
}
