/** The views that take the playground's place. Each is `web/NAME/section.ts`, at the address `#NAME` or `#NAME/PATH`. */

import type { Translate } from '../messages/translator.ts';
import type { Theme } from '../player/player-view.ts';
import { onDemand } from '../player/views/on-demand.ts';
import type { Progress } from '../progress/progress.ts';
import type { SiteStore } from './site-store.ts';

type SectionName = 'learn' | 'practice';

/** An address within a section. */
export interface Place {
  section: SectionName;
  /** What follows `#NAME/`, as it is written. */
  path: string;
}

/** What a section's default export is called with, whenever any of it changes. It returns a template. */
export interface SectionContext {
  path: string;
  t: Translate;
  theme: Theme;
  progress: Progress;
  site: SiteStore;
}

const modules = import.meta.glob<{ default: (context: SectionContext) => unknown }>('../*/section.ts');
const views = new Map(
  Object.entries(modules).map(([path, load]) => {
    const name = path.split('/')[1] as SectionName;
    return [name, onDemand(`site.${name}`, load)];
  }),
);

export const SECTIONS = [...views.keys()];

/** Undefined for an address of the playground. */
export function placeOf(hash: string): Place | undefined {
  const [, name, path = ''] = /^#(\w+)(?:\/(.*))?$/.exec(hash) ?? [];
  const section = SECTIONS.find((known) => known === name);
  return section && { section, path };
}

export function renderSection({ section, path }: Place, site: SiteStore): unknown {
  const { t, theme } = site.state;
  return views.get(section)?.({ path, t, theme, progress: site.progress, site });
}
