import type { LessonTexts } from './lesson.ts';

const files = import.meta.glob<LessonTexts>('./text/*.json', { import: 'default' });

/** Downloads the lessons of a language. */
export function loadLessonTexts(language: string): Promise<LessonTexts> {
  return (files[`./text/${language}.json`] ?? files['./text/en.json'])();
}
