import { EngineError, type Anchor, type Engine, type ModuleKind, type Run, type RunInput } from '../../engine/index.ts';
import { checkProgramSize } from '../../formats/limits.ts';
import { dwellTime } from './pace.ts';
import {
  initialState,
  type Change,
  type Files,
  type Intent,
  type PlayerState,
  type Recording,
} from './player-state.ts';
import * as edits from './program-edits.ts';
import { Runner } from './runner.ts';

/** Variables come from a rerun. Below this much work that is too quick to notice, so each frame waits for it. */
const CHEAP_RUN = 200_000;
/** For costlier runs, how long the view must rest before its variables are fetched, in milliseconds. */
const VARIABLES_REST = 300;

/** A step: by its number, or by a name that outlives releases. */
export type Position = Anchor | number;

/** Where a newly loaded program opens, and which of its steps can be visited. */
export interface Opening {
  position?: Position;
  range?: { from?: Position; to?: Position };
}

type Destination = (run: Run, recording: Recording) => Promise<number> | number;

async function locate(run: Run, position: Position) {
  return typeof position === 'number' ? { step: position, exact: true } : run.resolve(position);
}

function clamp(step: number, { first, last }: Pick<Recording, 'first' | 'last'>): number {
  return Math.max(first, Math.min(step, last));
}

/** Owns a player's state. Views send it intents, and it alone talks to the engine. */
export class PlayerStore {
  #state = initialState({ files: { 'main.js': '' }, entry: 'main.js' });
  readonly #onChange: (previous: PlayerState) => void;
  readonly #runner: Runner;
  #run: Run | undefined;
  #opening: Opening = {};
  /** Moves wait for each other, so that ten quick presses of Next go ten steps. */
  #moves = Promise.resolve();
  #seeks = 0;
  #playTimer: ReturnType<typeof setTimeout> | undefined;
  #variablesTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(engine: Engine, onChange: (previous: PlayerState) => void) {
    this.#onChange = onChange;
    this.#runner = new Runner(engine, {
      progress: (progress) => this.#set({ progress }),
      finished: (run, signal) => this.#adopt(run, signal),
      failed: (error) => this.#fail(error),
    });
  }

  get state(): PlayerState {
    return this.#state;
  }

  get run(): Run | undefined {
    return this.#run;
  }

  /** Starts afresh with another program. */
  load(program: RunInput, opening: Opening = {}): void {
    this.release();
    const previous = this.#state;
    this.#state = { ...initialState(program), speed: previous.speed, stride: previous.stride };
    this.#opening = opening;
    this.#start('now');
  }

  /** Stops playback and frees the run. */
  release(): void {
    this.#runner.cancel();
    this.#pause();
    clearTimeout(this.#variablesTimer);
    this.#run?.dispose();
    this.#run = undefined;
  }

  /** Resolves once the newest program has run and every move asked for has been made. */
  async settled(): Promise<void> {
    await this.#runner.settled();
    await this.#moves;
  }

  /** Names the current step in a way that outlives releases. */
  async anchor(): Promise<Anchor | undefined> {
    await this.settled();
    const { frame, stale, step } = this.#state;
    return frame && !stale ? this.#run?.anchor(step) : undefined;
  }

  /** Goes to a step. Of several calls that are waiting, only the last is carried out. */
  goTo(position: Position): Promise<void> {
    this.#pause();
    const seek = ++this.#seeks;
    return this.#move(async (run) => (seek === this.#seeks ? (await locate(run, position)).step : this.#state.step));
  }

  /** Carries out what a view asks for. */
  dispatch(intent: Intent): void {
    const { program, file, change, breakpoints } = this.#state;
    switch (intent.type) {
      case 'edit':
        return this.#revise({ program: edits.withFile(program, file, intent.source) }, 'soon');
      case 'openFile':
        return this.#set({ file: intent.name });
      case 'addFile': {
        const name = edits.newFileName(program.files);
        return this.#revise({ program: edits.withFile(program, name, ''), file: name });
      }
      case 'renameFile':
        return this.#revise({ program: edits.withFileRenamed(program, file, intent.name), file: intent.name });
      case 'removeFile':
        return this.#change('removed', edits.withoutFile(program, file));
      case 'repair':
        return this.#change('repaired', edits.withFile(program, file, intent.source));
      case 'undo':
        return change && this.#revise({ program: change.before });
      case 'dismiss':
        return this.#set({ change: undefined, displaced: false });
      case 'switchModule':
        return this.#enqueue(() => this.#switchModule(intent.module, intent.files));
      case 'configure':
        return this.#revise({ program: { ...edits.withFiles(program, program.files), ...intent.settings } });
      case 'setInputs':
        this.#revise({ program: { ...program, inputs: intent.inputs.toSorted((a, b) => a.time - b.time) } });
        this.#opening = { position: this.#state.step };
        return;
      case 'retry':
        return this.#start('now');
      case 'stop':
        return this.#runner.stop();
      case 'keepGoing':
        this.#set({ busy: true });
        return this.#run && this.#runner.resume(this.#run);
      case 'advance':
        this.#pause();
        return void this.#move((run) => run.next(this.#state.step, this.#state.stride, intent.direction), 'stride');
      case 'seek':
        return void this.goTo(intent.step);
      case 'extendRange':
        return this.#enqueue(() => this.#extendRange(intent.to));
      case 'play':
        return this.#play();
      case 'pause':
        return this.#pause();
      case 'setSpeed':
        return this.#set({ speed: intent.speed });
      case 'setStride':
        return this.#set({ stride: intent.stride });
      case 'toggleBreakpoint': {
        const others = breakpoints.filter((other) => other.file !== intent.file || other.line !== intent.line);
        const added = others.length === breakpoints.length ? [{ file: intent.file, line: intent.line }] : [];
        return this.#set({ breakpoints: [...others, ...added] });
      }
      case 'selectChip':
        return this.#enqueue(() => this.#selectChip(intent.id));
      case 'explainOutput':
        void this.goTo(intent.step);
        return this.#enqueue(() => this.#explainOutput(intent.step));
      case 'deselect':
        return this.#set({ selection: undefined });
    }
  }

  #set(changes: Partial<PlayerState>): void {
    const previous = this.#state;
    this.#state = { ...previous, ...changes };
    this.#onChange(previous);
  }

  #revise(changes: Pick<PlayerState, 'program'> & Partial<PlayerState>, when: 'now' | 'soon' = 'now'): void {
    this.#pause();
    // The range was of the old text's steps.
    this.#opening = {};
    const file = this.#state.file in changes.program.files ? this.#state.file : changes.program.entry;
    this.#set({ file, change: undefined, selection: undefined, displaced: false, ...changes });
    this.#start(when);
  }

  #change(kind: Change['kind'], program: RunInput): void {
    this.#revise({ program, change: { kind, before: this.#state.program } });
  }

  async #switchModule(module: ModuleKind, given: Files | undefined): Promise<void> {
    // Switching back straight after a rewrite restores the visitor's own text, not a rewrite of the rewrite.
    const { change } = this.#state;
    const isSwitchBack = change?.kind === (module === 'esm' ? 'cjs' : 'esm');
    const ready = given ?? (isSwitchBack ? change.before.files : undefined);
    const rewriter =
      !ready && edits.mayNeedRewrite(this.#state.program.files)
        ? await import('../source/module-rewrite.ts')
        : undefined;

    const { program } = this.#state;
    const files = ready ?? rewriter?.rewriteModules(program.files, module) ?? program.files;
    const switched = { ...edits.withFiles(program, files), module };
    if (ready || edits.sameFiles(files, program.files)) this.#revise({ program: switched });
    else this.#change(module, switched);
  }

  #start(when: 'now' | 'soon'): void {
    const { program } = this.#state;
    try {
      checkProgramSize(program);
    } catch (error) {
      this.#runner.cancel();
      return this.#halt({ kind: 'oversized', detail: (error as Error).message });
    }
    this.#set({ busy: true, failure: undefined, progress: undefined });
    if (when === 'now') this.#runner.run(program);
    else this.#runner.runSoon(program);
  }

  /** Shows a finished run, unless it is obsolete or a syntax error that would replace a good one. */
  async #adopt(run: Run, signal: AbortSignal): Promise<void> {
    try {
      const { ending } = run.result;
      const syntaxError = ending.kind === 'syntaxError' ? ending : undefined;
      const done = { busy: false, progress: undefined, syntaxError };
      if (syntaxError && this.#run && this.#state.recording?.result.ending.kind !== 'syntaxError') {
        return this.#set({ ...done, stale: true });
      }

      const recording = await this.#record(run);
      const { step, exact } = await this.#openingStep(run, recording);
      const shown =
        run.result.steps > 0
          ? await this.#look(run, clamp(step, recording))
          : { step: 0, frame: undefined, variables: [] };
      if (signal.aborted) return;

      // The tab follows a linked step, but must not change under someone who is typing.
      const linkedFile = this.#opening.position === undefined ? {} : this.#follow(shown.frame?.span?.file);
      this.#opening = { range: this.#opening.range };
      if (this.#run !== run) this.#run?.dispose();
      this.#run = run;
      this.#set({ ...done, ...shown, ...linkedFile, recording, stale: false, displaced: !exact, arrival: 'jump' });
    } finally {
      if (this.#run !== run) run.dispose();
    }
  }

  async #record(run: Run): Promise<Recording> {
    const { result, input } = run;
    const whole = { first: 0, last: Math.max(0, result.steps - 1) };
    const { from = whole.first, to = whole.last } = this.#opening.range ?? {};
    const [timeline, start, end] = await Promise.all([run.timeline(), locate(run, from), locate(run, to)]);
    const first = clamp(start.step, whole);
    const last = clamp(end.step, { ...whole, first });
    return { result, timeline, runtime: input.runtime ?? 'node22', first, last };
  }

  async #extendRange(to: number | undefined): Promise<void> {
    this.#opening = { range: { ...this.#opening.range, to } };
    if (this.#run) this.#set({ recording: await this.#record(this.#run) });
  }

  /** A rerun opens at its start, unless the end was showing: then its output can be watched while typing. */
  #openingStep(run: Run, next: Recording) {
    const { step, recording } = this.#state;
    if (run === this.#run) return locate(run, step);
    const wasAtEnd = recording && step > recording.first && step === recording.last;
    return locate(run, this.#opening.position ?? (wasAtEnd ? next.last : next.first));
  }

  async #look(run: Run, step: number) {
    clearTimeout(this.#variablesTimer);
    if (run.result.work < CHEAP_RUN) {
      const [frame, variables] = await Promise.all([run.frame(step), run.variables(step)]);
      return { step, frame, variables };
    }
    const frame = await run.frame(step);
    this.#variablesTimer = setTimeout(async () => {
      // A run that has been replaced rejects, and then nobody wants its variables.
      const variables = await run.variables(step).catch(() => undefined);
      if (frame === this.#state.frame) this.#set({ variables });
    }, VARIABLES_REST);
    return { step, frame, variables: undefined };
  }

  #follow(file: string | undefined): Partial<PlayerState> {
    return file !== undefined && Object.hasOwn(this.#state.program.files, file) ? { file } : {};
  }

  #enqueue(task: () => Promise<void>): void {
    this.#moves = this.#moves.then(task).catch((error: unknown) => this.#fail(error));
  }

  #move(destination: Destination, manner: 'stride' | 'jump' = 'jump'): Promise<void> {
    this.#enqueue(async () => {
      await this.#runner.settled();
      const run = this.#run;
      const { recording, step: origin } = this.#state;
      if (!run || !recording || recording.result.steps === 0) return;

      const step = clamp(await destination(run, recording), recording);
      if (step === origin) return;
      const shown = await this.#look(run, step);
      if (run !== this.#run) return;
      const direction = step > origin ? 'forward' : 'back';
      const arrival = manner === 'stride' || Math.abs(step - origin) === 1 ? direction : 'jump';
      this.#set({ ...shown, ...(this.#state.stale ? {} : this.#follow(shown.frame.span?.file)), arrival });
    });
    return this.#moves;
  }

  #play(): void {
    if (this.#state.playing) return;
    this.#set({ playing: true });
    void this.#playOne('restart');
  }

  async #playOne(atEnd: 'restart' | 'stay'): Promise<void> {
    let atBreakpoint = false;
    await this.#move(async (run, { first, last }) => {
      const { step, stride, breakpoints, playing } = this.#state;
      if (!playing) return step;
      if (step === last && atEnd === 'restart') return first;
      const next = await run.next(step, stride);
      const breakpoint = breakpoints.length > 0 ? await run.next(step, breakpoints) : Infinity;
      atBreakpoint = breakpoint <= next;
      return Math.min(next, breakpoint);
    }, 'stride');

    const { playing, step, recording } = this.#state;
    if (!playing || atBreakpoint || !recording || step === recording.last) return this.#pause();
    clearTimeout(this.#playTimer);
    this.#playTimer = setTimeout(() => this.#playOne('stay'), dwellTime(this.#state));
  }

  #pause(): void {
    clearTimeout(this.#playTimer);
    if (this.#state.playing) this.#set({ playing: false });
  }

  async #selectChip(id: number): Promise<void> {
    const run = this.#run;
    if (!run) return;
    const journeys = [await run.journey(id)];
    const { parent } = journeys[0].chip;
    if (parent !== undefined) journeys.unshift(await run.journey(parent));
    this.#set({ selection: { subject: 'chip', journeys }, ...this.#follow(journeys.at(-1)?.chip.span?.file) });
  }

  async #explainOutput(step: number): Promise<void> {
    const journeys = await this.#run?.causes(step);
    if (journeys?.length) this.#set({ selection: { subject: 'output', step, journeys } });
  }

  #fail(error: unknown): void {
    // Anything but the engine can only be a part of the page that did not download.
    const kind = error instanceof EngineError ? error.kind : 'download';
    if (kind !== 'disposed') this.#halt({ kind, detail: (error as Error).message });
  }

  #halt(failure: PlayerState['failure']): void {
    this.#pause();
    this.#set({ failure, busy: false, progress: undefined, stale: this.#state.recording !== undefined });
  }
}
