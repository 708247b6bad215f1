/** One run in the WASM module: advancing it in slices, and asking about its steps. */

import {
  DEFAULT_JITTER,
  type Divergence,
  type Outcomes,
  type PrintedLine,
  type SearchOptions,
  type Why,
} from './analysis.ts';
import type { CoreRun, CoreSearch, DiskReader } from './core.ts';
import type { Anchor, Frame, Journey, Resolved, Stride, Timeline, Variable } from './frame.ts';
import { PAGE_BUDGET, WORK_PER_SECOND, type RunInput } from './input.ts';
import { EngineError, type Queries } from './protocol.ts';
import type { Resources } from './resources.ts';
import type { Output, Progress, Result } from './result.ts';

export interface SimulationOptions {
  /** Answers for the absolute paths that are not among the input's files. */
  readFile?: (path: string) => Uint8Array | 'directory' | undefined;
  listDirectory?: (path: string) => string[] | undefined;
  /** Receives the output as it comes, each part once. */
  onOutput?: (output: Output) => void;
}

export interface AdvanceOptions {
  /** The work allowed in all. Default: the input's. */
  budget?: number;
  onProgress?: (progress: Progress) => void;
  /** Awaited between slices, so that other things can happen. Giving `false` stops the run where it is. */
  pause?: () => Promise<boolean | void>;
}

/** Starts a run or a search afresh in the core. */
export interface CoreFactories {
  run(disk: DiskReader | undefined): CoreRun;
  search(disk: DiskReader | undefined, options: Required<SearchOptions>): CoreSearch;
}

const SLICE = WORK_PER_SECOND / 100;

/** Past this, a number is no longer a whole count of work. */
const LARGEST_BUDGET = Number.MAX_SAFE_INTEGER;

const parse = <Value>(json: string) => JSON.parse(json) as Value;

export class Simulation implements Queries {
  readonly #start: () => CoreRun;
  readonly #startSearch: (options: Required<SearchOptions>) => CoreSearch;
  readonly #resources: Resources;
  readonly #onOutput: SimulationOptions['onOutput'];
  #budget: number;
  #run: CoreRun | undefined;
  /** The latest search that has ended. */
  #search: CoreSearch | undefined;
  #result: Result | undefined;
  #output: Output[] = [];
  /** How much output this attempt has printed, and how much any attempt has passed on. */
  #printed = 0;
  #delivered = 0;

  constructor(start: CoreFactories, resources: Resources, input: RunInput, options: SimulationOptions) {
    const { readFile, listDirectory, onOutput } = options;
    const disk = (path: string) => {
      const content = readFile?.(path);
      return content === 'directory' ? (listDirectory?.(path) ?? []) : content;
    };
    this.#start = () => start.run(readFile && disk);
    this.#startSearch = (search) => start.search(readFile && disk, search);
    this.#resources = resources;
    this.#onOutput = onOutput;
    this.#budget = input.budget ?? PAGE_BUDGET;
    this.#run = this.#start();
  }

  /** What the latest `run` gave. */
  get result(): Result {
    if (!this.#result) throw new Error('The simulation has not been run.');
    return this.#result;
  }

  /** Runs until the program ends or has used its budget. Call it again with a larger one to go on. */
  async run({ budget = this.#budget, onProgress, pause }: AdvanceOptions = {}): Promise<Result> {
    this.#budget = Math.min(budget, LARGEST_BUDGET);
    // Code that cannot pause was stopped for good, and has to be run again.
    if (this.#result?.resumable && this.#core.hasEnded()) this.#restart();

    for (;;) {
      while (this.#advance()) {
        onProgress?.({ work: this.#core.work(), budget: this.#budget, steps: this.#core.steps() });
        if ((await pause?.()) === false) break;
      }
      const result = parse<Omit<Result, 'output'>>(this.#core.result());
      if (result.ending.kind !== 'needs') return (this.#result = { ...result, output: [...this.#output] });
      await this.#resources.wait(result.ending.name);
      this.#restart();
    }
  }

  frame(step: number): Frame {
    return parse(this.#core.frame(this.#clamp(step)));
  }

  timeline(): Timeline {
    return parse(this.#core.timeline());
  }

  /** Reruns the program as far as `step`. */
  async variables(step: number, pause?: AdvanceOptions['pause']): Promise<Variable[]> {
    const watched = this.#clamp(step);
    const again = this.#start();
    try {
      again.watch(watched);
      while (again.advance(SLICE / 10, this.#budget)) if ((await pause?.()) === false) return [];
      return parse(again.variables());
    } finally {
      again.delete();
    }
  }

  next(step: number, stride: Stride, direction: 1 | -1 = 1): number {
    return this.#core.next(this.#clamp(step), stride, direction < 0 ? -1 : 1);
  }

  anchor(step: number): Anchor {
    return this.#core.anchor(this.#clamp(step));
  }

  resolve(anchor: Anchor): Resolved {
    return this.#core.resolve(anchor);
  }

  journey(callback: number): Journey {
    const journey = parse<Journey | null>(this.#core.journey(callback));
    if (!journey) throw new RangeError(`The run has no callback ${callback}.`);
    return journey;
  }

  causes(step: number): Journey[] {
    return parse(this.#core.causes(this.#clamp(step)));
  }

  /** Every output that the program can give, whichever choices this run has. Stopped early, it is incomplete. */
  async outcomes(options: SearchOptions = {}, pause?: AdvanceOptions['pause']): Promise<Outcomes> {
    const { jitter = DEFAULT_JITTER, budget = this.#budget, merges = true } = options;
    for (;;) {
      const search = this.#startSearch({ jitter, budget: Math.min(budget, LARGEST_BUDGET), merges });
      while (search.advance(SLICE)) if ((await pause?.()) === false) break;
      const [needs, outcomes] = [search.needs(), parse<Outcomes>(search.outcomes())];
      this.#search?.delete();
      this.#search = search;
      if (!this.#run) this.dispose();
      if (!needs) return outcomes;
      await this.#resources.wait(needs);
    }
  }

  lines(): PrintedLine[] {
    return parse(this.#core.lines());
  }

  /** Why two of `lines` are in their order. After `outcomes`, it also tells whether they can swap. */
  why(first: number, second: number): Why {
    const why = parse<Why | null>(this.#core.why(first, second, this.#search ?? null));
    if (!why) throw new RangeError(`The run has no recorded lines ${first} and ${second}.`);
    return why;
  }

  /** Where this run, as the left, parts from `other`. Null if both have the same outcome. */
  divergence(other: Simulation): Divergence | null {
    return parse(this.#core.divergence(other.#core));
  }

  /** Frees the run's memory. */
  dispose(): void {
    this.#search?.delete();
    this.#search = undefined;
    this.#run?.delete();
    this.#run = undefined;
  }

  get #core(): CoreRun {
    if (!this.#run) throw new EngineError('disposed', 'The run was disposed.');
    return this.#run;
  }

  #clamp(step: number): number {
    return Math.max(0, Math.min(Math.trunc(step) || 0, this.#core.steps() - 1));
  }

  #restart(): void {
    this.#core.delete();
    this.#run = this.#start();
    this.#output = [];
    this.#printed = 0;
  }

  #advance(): boolean {
    const goesOn = this.#core.advance(SLICE, this.#budget);
    for (const entry of parse<Output[]>(this.#core.takeOutput())) {
      this.#deliver(entry);
      const last = this.#output.at(-1);
      if (last?.stream !== entry.stream || (last.step ?? entry.step) !== undefined) this.#output.push(entry);
      else this.#output[this.#output.length - 1] = { ...last, text: last.text + entry.text };
    }
    return goesOn;
  }

  #deliver(entry: Output): void {
    const text = entry.text.slice(Math.max(0, this.#delivered - this.#printed));
    this.#printed += entry.text.length;
    this.#delivered += text.length;
    if (text) this.#onOutput?.({ ...entry, text });
  }
}
