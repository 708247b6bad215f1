/** The shape of a language's sentences, and how a step finds its own. */

import type { Narration } from '../engine/frame.ts';

/** What happened, and why. Code stands in `backticks`; everything is plain text. */
export interface Sentence {
  headline: string;
  reason: string;
}

/**
 * `[headline, reason]` by narration key, with arguments as `{name}`.
 *
 * A key may have narrower forms, tried in this order: `key@runtime`, `key!internal` for the runtime's own callbacks,
 * `key<place` for where the callback came from, `key~kind` for a step in a `worker`, `process` or `command`, and
 * `key#rule` for the rule by which the running callback started.
 * Ahead of `key!internal` comes the form for one such callback, as `start!emitEnd` or `schedule!emitEnd`.
 */
export type Catalogue = Record<string, readonly [headline: string, reason: string]>;

function forms({ key, args }: Narration): string[] {
  return [
    `${key}@${args.runtime}`,
    ...(args.internal ? [`${key.split('.')[0]}!${args.callback}`, `${key}!internal`] : []),
    `${key}<${args.from}`,
    `${key}~${args.threadKind}`,
    `${key}#${args.within}`,
    key,
  ];
}

/** Milliseconds to the precision that a reader cares about. Counts pass unchanged. */
function round(value: number): number {
  return Number(value.toFixed(value < 0.1 ? 3 : value < 10 ? 1 : 0));
}

function fill(template: string, args: Narration['args'], separator: string): string {
  return template.replace(/\{(\w+)\}/g, (_, name: string) => {
    const value = args[name] ?? '…';
    // A backtick in the program's own text would end the code around it, so a look-alike stands for it.
    return typeof value === 'number' ? String(round(value)).replace('.', separator) : value.replaceAll('`', 'ˋ');
  });
}

/** The sentence of a step, if the catalogue has one. */
export function lookUp(catalogue: Catalogue, narration: Narration): Sentence | undefined {
  const entry = forms(narration)
    .map((form) => catalogue[form])
    .find(Boolean);
  if (!entry) return undefined;
  const separator = catalogue.decimalSeparator?.[0] ?? '.';
  const [headline, reason] = entry.map((template) => fill(template, narration.args, separator));
  return { headline, reason };
}
