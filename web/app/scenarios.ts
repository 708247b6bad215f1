import type { Scenario } from '../formats/session.ts';

/** The scenario that a first visit opens. */
export const OPENING_SCENARIO = 'classic-puzzle';

// Only these three fields are in the first download. The rest of a scenario comes when it is opened.
const ids = import.meta.glob<string>('../../scenarios/*/scenario.json', { eager: true, import: 'id' });
const titles = import.meta.glob<string>('../../scenarios/*/scenario.json', { eager: true, import: 'title' });
const topics = import.meta.glob<number>('../../scenarios/*/scenario.json', { eager: true, import: 'topic' });
const texts = import.meta.glob<string>(['../../scenarios/**/*', '!../../scenarios/classic-puzzle/**'], {
  query: '?raw',
  import: 'default',
});
// The opening scenario is there whole, so that a first visit shows code without another round trip.
const openingTexts = import.meta.glob<string>('../../scenarios/classic-puzzle/**/*', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** What the picker needs of a scenario. */
export interface Listing {
  id: string;
  title: string;
  topic: number;
}

/** Every built-in scenario, in the order of its topic. */
export const SCENARIOS: Listing[] = Object.keys(ids)
  .map((path) => ({ id: ids[path], title: titles[path], topic: topics[path] }))
  .sort((a, b) => a.topic - b.topic || a.title.localeCompare(b.title, 'en'));

/** A built-in scenario with its files filled in, the entry first. */
export async function loadScenario(id: string): Promise<Scenario | undefined> {
  const folder = Object.keys(ids)
    .find((path) => ids[path] === id)
    ?.replace(/scenario\.json$/, '');
  if (!folder) return undefined;

  const paths = Object.keys({ ...texts, ...openingTexts }).filter((path) => path.startsWith(folder));
  const read = async (path: string) => [path.slice(folder.length), openingTexts[path] ?? (await texts[path]())];
  const entries = await Promise.all(paths.map(read));
  const { 'scenario.json': description, ...sources } = Object.fromEntries(entries) as Record<string, string>;
  const scenario = JSON.parse(description) as Scenario;

  const files: Record<string, string> = { [scenario.entry]: '' };
  const esmFiles: Record<string, string> = {};
  for (const [name, text] of Object.entries(sources)) {
    if (name.startsWith('esm/')) esmFiles[name.slice('esm/'.length)] = text;
    else files[name] = text;
  }
  return { ...scenario, files, esmFiles };
}
