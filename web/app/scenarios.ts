import line from '../../scenarios/line.json' with { type: 'json' };
import { readScenarioFolder } from '../formats/scenario-folder.ts';
import type { Scenario } from '../formats/session.ts';

/** The scenario that a first visit opens. */
export const OPENING_SCENARIO = 'classic-puzzle';

// Of the other scenarios, only the titles are in the first download.
const titles = import.meta.glob<string>('./*/scenario.json', { base: '../../scenarios', eager: true, import: 'title' });
// The opening scenario is there whole, so that a first visit shows code without another round trip.
const openingTexts = import.meta.glob<string>(['./**/*', '!**/lesson.json'], {
  base: '../../scenarios/classic-puzzle',
  query: '?raw',
  import: 'default',
  eager: true,
});

/** A stretch of the line of lessons. */
export type Group = keyof typeof line;

export const GROUPS = Object.keys(line) as Group[];

/** What the picker needs of a scenario. */
export interface Listing {
  id: string;
  /** In English. The lessons' text has it in the other languages. */
  title: string;
  group: Group;
}

/** Every built-in scenario, in the order in which they are taught. */
export const SCENARIOS: Listing[] = GROUPS.flatMap((group) =>
  line[group].map((id) => ({ id, group, title: titles[`./${id}/scenario.json`] })),
);

/** A built-in scenario with its files filled in, the entry first. */
export async function loadScenario(id: string): Promise<Scenario | undefined> {
  if (id === OPENING_SCENARIO) return readScenarioFolder(openingTexts, './');
  if (!SCENARIOS.some((listing) => listing.id === id)) return undefined;
  const { default: texts } = await import('./scenario-texts.ts');
  return readScenarioFolder(texts, `./${id}/`);
}

/** The lessons of a language, for their titles. Undefined where the English titles have to do. */
export async function loadTranslatedLessons(language: string) {
  if (language === 'en') return undefined;
  return import('../learn/translations.ts')
    .then(({ loadLessonTexts }) => loadLessonTexts(language))
    .catch(() => undefined);
}
