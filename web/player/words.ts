import { loadTranslator, pickLanguage } from '../messages/languages.ts';
import { loadNarration } from '../narration/index.ts';

/** Downloads the messages and the narration for a language tag. One with no translation gives English. */
export async function loadWords(tag = 'en') {
  const language = pickLanguage([tag]);
  const [t, narration] = await Promise.all([loadTranslator(language), loadNarration(language)]);
  return { t, narration };
}
