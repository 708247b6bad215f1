import { translator, type Catalogue, type Translate } from './translator.ts';

const catalogues = import.meta.glob<Catalogue>('./catalogues/*.ts', { import: 'default' });

/** English, and each language that has a file in `catalogues/`. */
export const LANGUAGES = ['en', ...Object.keys(catalogues).map((path) => path.replace(/^.*\/|\.ts$/g, ''))];

/** The first of these language tags that there is a catalogue for, else English. */
export function pickLanguage(tags: readonly string[]): string {
  return tags.map((tag) => tag.toLowerCase().split('-')[0]).find((language) => LANGUAGES.includes(language)) ?? 'en';
}

/** Downloads a language's catalogue. English is built in. */
export async function loadTranslator(language: string): Promise<Translate> {
  const load = catalogues[`./catalogues/${language}.ts`];
  return load ? translator(language, await load()) : translator();
}
