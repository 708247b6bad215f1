// The part of <loopline-player> that is fetched when it comes into view: it ties the element to a player.
import type { LitElement } from 'lit';

import { encodeLink } from '../formats/link.ts';
import { loadTranslator, pickLanguage } from '../messages/languages.ts';
import { translator } from '../messages/translator.ts';
import '../player/player-view.ts';
import type { PlayerView } from '../player/player-view.ts';
import { parsePosition, readOptions, type EmbedOptions } from './options.ts';
import { readSource } from './source.ts';

/** The address of the page. This module is built into its assets/ folder. */
const SITE = new URL(/* @vite-ignore */ '..', import.meta.url).href;

/** A loaded player, as its element drives it. */
export interface Mounted {
  view: LitElement;
  step(): number;
  stepCount(): number;
  goTo(step: number | string): Promise<void>;
  play(): void;
  pause(): void;
  /** Applies the attributes that leave the run alone. Throws if one of them is not valid. */
  restyle(): void;
}

/** "Open in Loopline": an ordinary link, kept up to date with the reader's edits and step. */
function openLink(view: PlayerView): HTMLAnchorElement {
  const link = Object.assign(document.createElement('a'), { slot: 'actions', target: '_blank', rel: 'noopener' });
  link.textContent = translator()('embed.open');
  let latest = 0;

  async function update() {
    const turn = ++latest;
    const { program } = view.state;
    const position = await view.anchor().catch(() => undefined);
    // A program that is too large for a link gets none. The player says why.
    const fragment = await encodeLink({ program, position, compare: view.compare }).catch(() => undefined);
    if (turn !== latest) return;
    link.hidden = fragment === undefined;
    link.href = `${SITE}#${fragment}`;
  }
  for (const event of ['loopline-step', 'loopline-edit', 'loopline-compare']) view.addEventListener(event, update);
  return link;
}

function applyAppearance(view: PlayerView, link: HTMLElement, options: EmbedOptions): void {
  const { theme, readonly, autoplay, panels, language } = options;
  Object.assign(view, { theme, readonly, autoplay, panels, language });
  loadTranslator(pickLanguage([language ?? 'en'])).then(
    (t) => (link.textContent = t('embed.open') + (t.language === 'en' ? '' : ` · ${t('site.translations')}`)),
    // Like the rest of the player, the link then stays in English.
    () => {},
  );
}

function optionsOf(element: Element): EmbedOptions {
  return readOptions((name) => (name === 'lang' ? (element.closest('[lang]') ?? element) : element).getAttribute(name));
}

/** Of the player's own events, only the documented ones leave the element. */
function keepEventsInside(view: Element): void {
  for (const event of ['loopline-edit', 'loopline-compare', 'loopline-change'])
    view.addEventListener(event, (each) => each.stopPropagation());
}

/** Makes the player that `element` describes. */
export async function mount(element: Element): Promise<Mounted> {
  const options = optionsOf(element);
  const { program, scenario } = await readSource(element, options);
  const { puzzle = scenario.puzzle ? 'predict' : undefined } = options;
  if (puzzle) {
    const { mountPuzzle } = await import('./mount-puzzle.ts');
    const mounted = mountPuzzle(program, puzzle, () => optionsOf(element));
    keepEventsInside(mounted.view);
    return mounted;
  }

  const { step: position = scenario.position, compare = scenario.compare, from, to } = options;
  const view = document.createElement('loopline-view');
  const link = openLink(view);
  view.append(link);
  applyAppearance(view, link, options);
  Object.assign(view, { program, scenario, position, compare, range: { from, to } });

  keepEventsInside(view);
  return {
    view,
    step: () => view.state.step,
    stepCount: () => view.state.recording?.result.steps ?? 0,
    goTo: (step) => view.goTo(parsePosition('goTo', String(step))),
    play: () => view.play(),
    pause: () => view.pause(),
    restyle: () => applyAppearance(view, link, optionsOf(element)),
  };
}
