// The options of an embed. The element takes them as attributes and the frame as query parameters, by the same names.
import { formatAnchor, parseAnchor } from '../formats/anchor-text.ts';
import { MODULE_KINDS, RUNTIMES, variantOf, type Variant } from '../formats/session.ts';
import type { Position } from '../player/state/player-store.ts';
import { PANELS, type Panel } from '../player/views/view.ts';
import { EXERCISES, type Exercise } from '../practice/exercises.ts';

const THEMES = ['auto', 'light', 'dark'] as const;

export interface EmbedOptions extends Variant {
  /** The settings of a second run, shown beside the first. */
  compare?: Variant;
  /** Hides the output behind this exercise. */
  puzzle?: Exercise;
  theme?: (typeof THEMES)[number];
  language?: string;
  readonly?: boolean;
  autoplay?: boolean;
  /** The step to open at. */
  step?: Position;
  /** With `to`, the steps that can be visited. */
  from?: Position;
  to?: Position;
  panels?: readonly Panel[];
}

/** A mistake in how a player was set up. Its message is shown in the player's place. */
export class EmbedError extends Error {}

function oneOf<T extends string>(name: string, value: string, allowed: readonly T[]): T {
  if (allowed.includes(value as T)) return value as T;
  throw new EmbedError(`"${name}" takes ${allowed.join(', ')}, not "${value}".`);
}

export function parsePosition(name: string, text: string): Position {
  const position = /^\d+$/.test(text) ? Number(text) : parseAnchor(text);
  if (position !== undefined) return position;
  throw new EmbedError(`"${name}" takes a step's index or an anchor such as start@main.js:3:1, not "${text}".`);
}

/** Reads the options that `get` has a value for. */
export function readOptions(get: (name: string) => string | null): EmbedOptions {
  const read = <T>(name: string, parse: (name: string, value: string) => T) => {
    const value = get(name);
    return value === null ? undefined : parse(name, value.trim());
  };
  const isOn = (_: string, value: string) => value !== 'false';
  return {
    runtime: read('runtime', (name, value) => oneOf(name, value, RUNTIMES)),
    module: read('module', (name, value) => oneOf(name, value, MODULE_KINDS)),
    compare: read('compare', (name, value) =>
      variantOf(value.split(/[\s,]+/).map((setting) => oneOf(name, setting, [...RUNTIMES, ...MODULE_KINDS]))),
    ),
    puzzle: read('puzzle', (name, value) => oneOf(name, /^(|1|true)$/.test(value) ? 'predict' : value, EXERCISES)),
    theme: read('theme', (name, value) => oneOf(name, value, THEMES)),
    language: read('lang', (_, value) => value),
    readonly: read('readonly', isOn),
    autoplay: read('autoplay', isOn),
    step: read('step', parsePosition),
    from: read('from', parsePosition),
    to: read('to', parsePosition),
    panels: read('panels', (name, value) => value.split(/[\s,]+/).map((panel) => oneOf(name, panel, PANELS))),
  };
}

/** The names and values that `readOptions` would read back. Defaults are left out. */
export function writeOptions(options: EmbedOptions): [string, string][] {
  const { runtime, module, compare, puzzle, theme, language, readonly, autoplay, step, from, to, panels } = options;
  const text = (position?: Position) => (typeof position === 'object' ? formatAnchor(position) : position?.toString());
  const values = {
    runtime,
    module,
    compare: compare && [compare.runtime, compare.module].filter(Boolean).join(' '),
    puzzle,
    theme: theme === 'auto' ? undefined : theme,
    lang: language,
    readonly: readonly ? '' : undefined,
    autoplay: autoplay ? '' : undefined,
    step: text(step),
    from: text(from),
    to: text(to),
    panels: panels && !PANELS.every((panel) => panels.includes(panel)) ? panels.join(' ') : undefined,
  };
  return Object.entries(values).filter((entry): entry is [string, string] => entry[1] !== undefined);
}
