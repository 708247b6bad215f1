/** The built-in scenarios with their lessons, in the order of the line. */

import texts from '../app/scenario-texts.ts';
import { SCENARIOS, type Group } from '../app/scenarios.ts';
import { readScenarioFolder } from '../formats/scenario-folder.ts';
import type { Scenario } from '../formats/session.ts';
import type { Lesson } from './lesson.ts';

const lessons = import.meta.glob<Lesson>('./*/lesson.json', {
  base: '../../scenarios',
  eager: true,
  import: 'default',
});

export interface Station {
  id: string;
  /** Its place on the line, from 1. */
  number: number;
  group: Group;
  scenario: Scenario;
  lesson: Lesson;
}

export const STATIONS: Station[] = SCENARIOS.map(({ id, group }, index) => ({
  id,
  number: index + 1,
  group,
  scenario: readScenarioFolder(texts, `./${id}/`),
  lesson: lessons[`./${id}/lesson.json`],
}));
