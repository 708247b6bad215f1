/** Turns the engine's message keys into sentences. */

import type { Narration } from '../engine/frame.ts';
import type { Ending } from '../engine/result.ts';
import { lookUp, merge, type Catalogue, type Sentence } from './catalogue.ts';
import * as englishParts from './en/index.ts';

export type { Catalogue, Sentence };

export const english: Catalogue = merge(englishParts);

/** A translation is one line here. Only English is in the first download. */
const translations: Record<string, () => Promise<Record<string, Catalogue>>> = {
  fr: () => import('./fr/index.ts'),
  ro: () => import('./ro/index.ts'),
  id: () => import('./id/index.ts'),
};

/** The sentences of a language such as `fr` or `fr-CA`, or the English ones if there are none. */
export async function loadNarration(language: string): Promise<Catalogue> {
  const [, load] = Object.entries(translations).find(([code]) => code === language.split('-')[0]) ?? [];
  return load ? merge(await load()) : english;
}

export function narrate(narration: Narration, catalogue: Catalogue = english): Sentence {
  return lookUp(catalogue, narration) ?? lookUp(english, narration) ?? { headline: narration.key, reason: '' };
}

function endingVariant(ending: Ending): string {
  if (ending.kind === 'starved') return `.${ending.by === 'nextTick' ? 'nextTick' : 'microtasks'}`;
  if (ending.kind === 'alive' && ending.idle) return '.idle';
  if (ending.kind === 'unsupported' && ending.nearest) return '.nearest';
  return '';
}

/** How a run ended, in words. */
export function describeEnding(ending: Ending, catalogue: Catalogue = english): Sentence {
  const args: Narration['args'] = {};
  for (const [name, value] of Object.entries(ending)) if (typeof value === 'string') args[name] = value;
  if ('span' in ending && ending.span) Object.assign(args, ending.span);

  const say = (key: string, more = {}) => narrate({ key: `ending.${key}`, args: { ...args, ...more } }, catalogue);
  const limit = ending.kind === 'limit' && `ending.limit.${ending.name}` in english ? `.${ending.name}` : '';
  const { headline, reason } = say(ending.kind + endingVariant(ending) + limit);

  const reasons = [reason];
  if ('neverRan' in ending && ending.neverRan.length > 0) {
    const labels = new Set(ending.neverRan.map((callback) => callback.label || callback.api));
    reasons.push(say('neverRan', { callbacks: [...labels].join(', ') }).reason);
  }
  if (ending.kind === 'alive') {
    const holders = Object.entries(ending.alive).map(([holder, count]) => {
      const { headline: one, reason: several } = say(`holder.${holder}`, { count });
      return count === 1 ? one : several;
    });
    if (holders.length > 0) reasons.push(say('keptAlive', { holders: holders.join(', ') }).reason);
  }
  return { headline, reason: reasons.join(' ') };
}
