/** The shape of a language's sentences, and how a step finds its own. */

import type { Narration } from '../engine/frame.ts';

/** What happened, and why. Code stands in `backticks`; everything is plain text. */
export interface Sentence {
  headline: string;
  reason: string;
}

/**
 * `[headline, reason]` by narration key, with arguments as `{name}`. A key may have narrower forms, such as
 * `start.timer@browser`, which docs/trace.md lists.
 */
export type Catalogue = Record<string, readonly [headline: string, reason: string]>;

/** Makes one catalogue of all that a language's index.ts exports. */
export const merge = (parts: Record<string, Catalogue>) =>
  Object.fromEntries(Object.values(parts).flatMap((part) => Object.entries(part)));

/** The rules that are a special case of another, whose forms hold for them too. */
const WIDER_RULES: Record<string, string> = {
  tickAfterMicrotasks: 'tick',
  microtaskAfterModule: 'microtask',
  timerSameList: 'timer',
};

function internalForms({ key, args: { callback, api, awaited } }: Narration): string[] {
  const internal = `${key}!internal`;
  return [
    `${key.split('.')[0]}!${callback}`,
    `${internal}:${api}`,
    ...(awaited ? [`${internal}=${awaited}`, `${internal}=*`] : []),
    internal,
  ];
}

/** The narrowest form of a step's key that the catalogue has. */
export function formIn(catalogue: Catalogue, narration: Narration): string | undefined {
  const { key, args } = narration;
  return [
    // The sentences for internal callbacks speak of Node, on any version, unless the browser has its own.
    ...(args.runtime === 'browser' ? [`${key}@browser`] : []),
    ...(args.internal ? internalForms(narration) : [`${key}:${args.api}`]),
    `${key}@${args.runtime}`,
    `${key}<${args.from}`,
    `${key}~${args.threadKind}`,
    `${key}#${args.within}`,
    `${key}#${WIDER_RULES[args.within]}`,
    key,
  ].find((form) => form in catalogue);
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
  const form = formIn(catalogue, narration);
  if (!form) return undefined;
  const separator = catalogue.decimalSeparator?.[0] ?? '.';
  const [headline, reason] = catalogue[form].map((template) => fill(template, narration.args, separator));
  return { headline, reason };
}
