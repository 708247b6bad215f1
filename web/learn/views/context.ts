import type { SectionContext } from '../../app/sections.ts';
import apiWords from '../../messages/en/api-map.ts';
import learnWords from '../../messages/en/learn.ts';
import ruleWords from '../../messages/en/rules.ts';
import type { Translate } from '../../messages/translator.ts';
import type { LessonTexts } from '../lesson.ts';

export const withLearnWords = (t: Translate) => t.with(learnWords).with(ruleWords).with(apiWords);

/** What every view of this section is drawn from. */
export interface LearnContext extends SectionContext {
  t: ReturnType<typeof withLearnWords>;
  texts: LessonTexts;
}
