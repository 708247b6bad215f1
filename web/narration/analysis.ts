/** Sentences for what the analysis finds. */

import type { Divergence, Ordering, Outcomes, Why } from '../engine/analysis.ts';
import type { Chip, Narration } from '../engine/frame.ts';
import type { Catalogue, Sentence } from './catalogue.ts';
import { narrate } from './index.ts';

const say = (key: string, args: Narration['args'], catalogue?: Catalogue) => narrate({ key, args }, catalogue);

function verdictKey({ verdict, complete, caveats }: Outcomes): string {
  if (verdict === 'race' && !complete) return 'race.incomplete';
  if (verdict === 'timing' && caveats.includes('clock')) return 'timing.clock';
  return verdict === 'guaranteed' && caveats.includes('stderr') ? 'guaranteed.stderr' : verdict;
}

export function explainVerdict(found: Outcomes, catalogue?: Catalogue): Sentence {
  const { shortfall, caveats, jitter, outcomes } = found;
  const { headline, reason } = say(`verdict.${verdictKey(found)}`, { jitter, count: outcomes.length }, catalogue);
  const remarks = [
    ...(shortfall ? [`shortfall.${shortfall}`] : []),
    ...caveats.filter((caveat) => caveat !== 'clock').map((caveat) => `caveat.${caveat}`),
  ];
  return { headline, reason: [reason, ...remarks.map((key) => say(key, {}, catalogue).reason)].join(' ') };
}

/** The rule, and how its two rivals lead to the callbacks that were asked about. */
export function explainOrdering({ narration }: Ordering, catalogue?: Catalogue): Sentence {
  const { headline, reason } = narrate(narration, catalogue);
  const { first, firstLed, second, secondLed } = narration.args;
  const links = [
    [first, firstLed],
    [second, secondLed],
  ]
    .filter(([ancestor, callback]) => callback && callback !== ancestor)
    .map(([ancestor, callback]) => say('order.led', { ancestor, callback }, catalogue).reason);
  return { headline, reason: [reason, ...links].join(' ') };
}

export function explainWhy({ swap, ordering }: Why, catalogue?: Catalogue): Sentence {
  const rule = explainOrdering(ordering, catalogue);
  if (!swap) return rule;
  const { headline, reason } = say(`order.${swap}`, {}, catalogue);
  if (swap === 'stall') return { ...rule, reason: `${rule.reason} ${reason}` };
  return { headline, reason: `${reason} ${rule.headline} ${rule.reason}` };
}

/** What one side does where two runs part. */
export function explainParting(divergence: Divergence, side: 'left' | 'right', catalogue?: Catalogue): Sentence {
  const { chip, ordering } = divergence[side];
  if (ordering) return explainOrdering(ordering, catalogue);
  if (!chip) return say('parting.ends', {}, catalogue);
  const isShared = divergence.left.chip?.label === divergence.right.chip?.label;
  return say(isShared ? 'parting.prints' : 'parting.runs', { callback: chip.label }, catalogue);
}

/** What timing had to do for `winner` to run before `loser`. */
function luckBetween(winner: Chip, loser: Chip): string | undefined {
  if (winner.lane === 'timers') return loser.lane === 'timers' ? 'timerOrder' : 'timerDue';
  if (loser.lane === 'timers') return winner.lane === 'check' ? 'timerNotDue' : 'beforeTimer';
  if (winner.lane === 'poll') return loser.lane === 'poll' ? 'finishedFirst' : 'ready';
  return loser.lane === 'poll' ? 'notReady' : undefined;
}

/** What went differently in the left of two runs of one program. `choices` are those of both. */
export function explainLuck(divergence: Divergence, choices: string[], catalogue?: Catalogue): Sentence {
  const { headline, reason } = explainParting(divergence, 'left', catalogue);
  const { winner, loser, narration } = divergence.left.ordering ?? {};
  const has = (item: RegExp) => choices.some((text) => item.test(text));
  const contest = winner && loser && narration?.key !== 'order.threads' ? luckBetween(winner, loser) : undefined;
  const luck = has(/(^|_)r/) ? 'random' : has(/(^|_)s/) ? 'stall' : contest;
  if (!luck) return { headline, reason };
  return { headline, reason: say(`luck.${luck}`, narration?.args ?? {}, catalogue).reason };
}
