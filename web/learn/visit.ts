/** What a visitor has done so far in a view that has a player. It lasts until they leave the view. */

import { newDraftId } from '../app/drafts.ts';
import type { Run } from '../engine/index.ts';
import { MODULE_KINDS, type ModuleKind, type Program, type Runtime } from '../formats/session.ts';
import type { PlayerView } from '../player/player-view.ts';
import { sameFiles } from '../player/state/program-edits.ts';
import type { LearnView } from './learn-view.ts';
import { anchorsOf, experimentProgram, lessonProgram } from './lesson.ts';
import { tourOf } from './rules.ts';
import type { Station } from './stations.ts';

export class Visit {
  program: Program;
  /** Set once the visitor has typed: whether their version has reached their drafts. */
  isDraftSaved: boolean | undefined;
  protected readonly host: LearnView;
  #draftId = newDraftId();

  constructor(host: LearnView, program: Program) {
    this.host = host;
    this.program = program;
  }

  get player(): PlayerView | null {
    return this.host.renderRoot.querySelector('loopline-view');
  }

  /** Takes in a change made in the player. What was typed becomes a draft, so that leaving loses nothing. */
  edited(program: Program): void {
    const wasTyped = !sameFiles(program.files, this.program.files);
    if (wasTyped) this.isDraftSaved = this.host.context.site.keepDraft(this.#draftId, program);
    this.program = program;
    this.host.requestUpdate();
  }

  /** Called whenever anything in the player has changed. */
  playerChanged(): void {
    this.host.requestUpdate();
  }

  /** Puts another program in the player. */
  protected show(program: Program): void {
    this.program = program;
    this.isDraftSaved = undefined;
    this.#draftId = newDraftId();
    this.host.requestUpdate();
  }
}

export class RulesVisit extends Visit {
  constructor(host: LearnView, runtime: Runtime) {
    super(host, tourOf(runtime));
  }
}

/** A note at its step of the run that is showing. */
export interface Moment {
  name: string;
  step: number;
}

/** Whether two programs are the same but for the choice among a race's outcomes. */
function isSameProgram(a: Program, b: Program): boolean {
  const settings = ({ entry, runtime = 'node22', module, inputs = [], env, replies, html }: Program) =>
    JSON.stringify([entry, runtime, module, inputs, env, replies, html]);
  return sameFiles(a.files, b.files) && settings(a) === settings(b);
}

export class LessonVisit extends Visit {
  readonly station: Station;
  isExperimenting = false;
  /** In the order of their steps. Empty unless the program is the lesson's own. */
  moments: Moment[] = [];
  /** The notes that have appeared. They stay when the visitor steps back. */
  readonly seen = new Set<string>();
  #run: Run | undefined;

  constructor(host: LearnView, station: Station) {
    super(host, lessonProgram(station.scenario));
    this.station = station;
  }

  /** The module form of the lesson's program that is showing. Undefined once it has been changed. */
  get form(): ModuleKind | undefined {
    return this.#formOf(this.program);
  }

  /** The latest moment that the player has reached. */
  get moment(): Moment | undefined {
    return this.moments.findLast(({ step }) => step <= (this.player?.state.step ?? 0));
  }

  reveal(): void {
    this.#markStarted();
  }

  /** Goes back to the lesson's own program, in its first form or the given one. */
  restore(module?: ModuleKind): void {
    this.isExperimenting = false;
    this.show(lessonProgram(this.station.scenario, module));
  }

  experiment(): void {
    this.isExperimenting = true;
    this.show(experimentProgram(this.station.scenario, this.station.lesson.experiment));
    this.#markStarted();
  }

  /** After the last moment comes the first again. */
  async goToNextMoment(): Promise<void> {
    await this.player?.settled();
    const next = this.moments.find(({ step }) => step > (this.player?.state.step ?? 0)) ?? this.moments[0];
    if (next) await this.player?.goTo(next.step);
  }

  override playerChanged(): void {
    const run = this.player?.run;
    if (run !== this.#run) void this.#findMoments(run);
    for (const { name, step } of this.moments) if (step <= (this.player?.state.step ?? 0)) this.seen.add(name);
    if (this.seen.size > 0) this.#markStarted();
    super.playerChanged();
  }

  #formOf(program: Program): ModuleKind | undefined {
    return MODULE_KINDS.find((module) => isSameProgram(program, lessonProgram(this.station.scenario, module)));
  }

  #markStarted(): void {
    this.host.context.progress.markLesson(this.station.id, 'started');
    this.host.requestUpdate();
  }

  async #findMoments(run: Run | undefined): Promise<void> {
    this.#run = run;
    this.moments = [];
    const form = run && this.#formOf(run.input);
    if (!form) return;
    const resolving = anchorsOf(this.station.lesson, form).map(async ([name, anchor]) => ({
      name,
      ...(await run.resolve(anchor)),
    }));
    // A run that has been replaced rejects, and then nobody wants its moments.
    const resolved = await Promise.all(resolving).catch(() => []);
    if (run !== this.#run) return;
    this.moments = resolved.filter(({ exact }) => exact).sort((a, b) => a.step - b.step);
    this.playerChanged();
  }
}
