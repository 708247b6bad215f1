/** What makes a scenario a lesson: the part that is the same in every language, and the shape of the words. */

import { parseAnchor } from '../formats/anchor-text.ts';
import { scenarioProgram } from '../formats/scenario-file.ts';
import { pick, type Anchor, type ModuleKind, type Program, type Scenario } from '../formats/session.ts';

/** Replaces text that occurs exactly once in a file, by default the entry. */
export interface Edit {
  file?: string;
  find: string;
  replace: string;
}

/** One change to the lesson's program. */
export interface Experiment extends Pick<Program, 'runtime' | 'module' | 'inputs'> {
  edits?: Edit[];
  /** The lines of stdout, recorded from the real runtime. */
  prints: string[];
}

/** The contents of a lesson.json. */
export interface Lesson {
  /** The lines of stdout, recorded from the real runtime. Of a race, the commonest order. */
  prints: string[];
  /** Each note's anchor, or its anchor in each module form where it applies. */
  notes: Record<string, string | Partial<Record<ModuleKind, string>>>;
  experiment: Experiment;
}

/** One lesson in one language. Code stands between backticks, and a printed line between double square brackets. */
export interface LessonText {
  title: string;
  summary: string;
  question: string;
  /** Answers the question about this program. */
  reply: string;
  /** The general point, as one would say it aloud. */
  answer: string;
  /** A popular claim that is false, and what holds instead. */
  myth?: { claim: string; truth: string };
  /** Which part of the outside world is simulated. */
  simulated?: string;
  notes: Record<string, string>;
  experiment: { task: string; result: string };
}

/** All the lessons of one language, by scenario id: a file in text/. */
export type LessonTexts = Record<string, LessonText>;

/** The program that the question and the experiment are about, or its other module form. */
export function lessonProgram(scenario: Scenario, module?: ModuleKind): Program {
  return scenarioProgram(scenario, { module: module ?? (scenario.entry.endsWith('.mjs') ? 'esm' : 'cjs') });
}

/** The program with the experiment applied. */
export function experimentProgram(scenario: Scenario, experiment: Omit<Experiment, 'prints'>): Program {
  const program = lessonProgram(scenario, experiment.module);
  const files = { ...program.files };
  for (const { file = program.entry, find, replace } of experiment.edits ?? []) {
    const parts = files[file].split(find);
    if (parts.length !== 2) throw new Error(`${file} does not hold this exactly once: ${find}`);
    files[file] = parts.join(replace);
  }
  return { ...program, ...pick(experiment, ['runtime', 'inputs']), files };
}

/** The notes of one module form, by name. */
export function anchorsOf({ notes }: Lesson, module: ModuleKind): [name: string, anchor: Anchor][] {
  return Object.entries(notes).flatMap(([name, at]) => {
    const anchor = parseAnchor((typeof at === 'string' ? at : at[module]) ?? '');
    return anchor ? [[name, anchor]] : [];
  });
}

/** A stretch of a lesson's sentence. */
export interface Phrase {
  kind: 'text' | 'code' | 'printed';
  text: string;
}

export function phrasesOf(sentence: string): Phrase[] {
  return sentence.split(/(`[^`]+`|\[\[.+?\]\])/).map((part, index) => {
    if (index % 2 === 0) return { kind: 'text', text: part };
    return part.startsWith('`')
      ? { kind: 'code', text: part.slice(1, -1) }
      : { kind: 'printed', text: part.slice(2, -2) };
  });
}

/** The whole lines that an edit takes out of a program, and those that it puts in their place. */
export function editedLines({ files, entry }: Program, { file = entry, find, replace }: Edit) {
  const removed = files[file].split('\n');
  const added = files[file].split(find).join(replace).split('\n');
  for (const [end, drop] of [[0, 'shift'] as const, [-1, 'pop'] as const]) {
    while (removed.length > 0 && removed.at(end) === added.at(end)) {
      removed[drop]();
      added[drop]();
    }
  }
  return { file, removed: removed.filter(Boolean).join('\n'), added: added.filter(Boolean).join('\n') };
}
