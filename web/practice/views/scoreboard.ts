import { html, nothing } from 'lit';

import type { Tally } from '../../progress/progress.ts';
import { isDue, RULES, type Rule } from '../model/rules.ts';
import type { Words } from './round.ts';

/** Each rule with its score, as a button that sets a puzzle on it. */
export function renderScoreboard(t: Words, tallies: Record<string, Tally>, practise: (rule: Rule) => void) {
  const item = (rule: Rule) => {
    const tally = tallies[rule] as Tally | undefined;
    return html`<li>
      <button type="button" @click=${() => practise(rule)}>
        <strong>${t(`practice.rule.${rule}`)}</strong>
        <span class="note">
          ${tally ? t('score.tally', { right: tally.right, wrong: tally.wrong }) : t('score.untried')}
          ${isDue(tally) ? html`<span class="due">${t('score.due')}</span>` : nothing}
        </span>
      </button>
    </li>`;
  };
  return html`<section class="scoreboard" aria-labelledby="score">
    <h2 id="score">${t('score.title')}</h2>
    <p class="note">${t('score.help')}</p>
    <ol>
      ${RULES.map(item)}
    </ol>
  </section>`;
}
