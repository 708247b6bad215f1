import type { Scenario } from '../formats/session.ts';
import type { LessonText } from './lesson.ts';

/** Without case, accents or curly apostrophes, which people leave out when they type. */
const plain = (text: string) => text.normalize('NFKD').replace(/\p{M}/gu, '').replaceAll('’', "'").toLowerCase();

/** Whether every word of `query` is in the lesson's words or in its program. */
export function matches(query: string, text: LessonText, scenario: Scenario): boolean {
  const { title, summary, question, answer, myth, notes, experiment } = text;
  const parts = [title, summary, question, answer, myth?.claim, myth?.truth, experiment.task, ...Object.values(notes)];
  const searched = plain([...parts, ...Object.values(scenario.files ?? {})].join('\n'));
  return plain(query)
    .split(/[\s,;()"“”?]+/)
    .every((word) => searched.includes(word));
}
