import { translator, type Catalogue, type Translate } from './translator.ts';

const catalogues = import.meta.glob<Catalogue>('./*/index.ts', { import: 'default' });

/** English, and each language whose folder has an `index.ts`. */
export const LANGUAGES = ['en', ...Object.keys(catalogues).map((path) => path.split('/')[1])];

/** The first of these language tags that there is a catalogue for, else English. */
export function pickLanguage(tags: readonly string[]): string {
  return tags.map((tag) => tag.toLowerCase().split('-')[0]).find((language) => LANGUAGES.includes(language)) ?? 'en';
}

/** Downloads all of a language's messages. Each feature carries its own English. */
export async function loadTranslator(language: string): Promise<Translate> {
  const load = catalogues[`./${language}/index.ts`];
  return load ? translator(language, await load()) : translator();
}
