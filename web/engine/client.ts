/** The engine as a page sees it: any number of runs, sharing one worker. */

import type { Divergence, Outcomes, PrintedLine, SearchOptions, Why } from './analysis.ts';
import { Connection, type EngineOptions, type RunOptions } from './connection.ts';
import type { Anchor, Frame, Journey, Resolved, Stride, Timeline, Variable } from './frame.ts';
import { PAGE_BUDGET, type RunInput } from './input.ts';
import { EngineError, type Queries } from './protocol.ts';
import type { Result } from './result.ts';

export type { EngineOptions, RunOptions };

/** A run that has ended or used its budget. Its steps stay in the worker until `dispose`. */
export class Run {
  /** With the budget that has been granted so far. */
  input: RunInput;
  result: Result;
  readonly #connection: Connection;
  readonly #id: number;
  #generation: number;
  #disposed = false;

  constructor(connection: Connection, id: number, input: RunInput, result: Result) {
    this.#connection = connection;
    this.#id = id;
    this.#generation = connection.generation;
    this.input = input;
    this.result = result;
  }

  /** All that a step shows. A step out of range gives the nearest one. */
  frame(step: number): Promise<Frame> {
    return this.#ask('frame', step);
  }

  timeline(): Promise<Timeline> {
    return this.#ask('timeline');
  }

  /** The variables in scope at a step. This reruns the program, so ask when the view rests. */
  variables(step: number): Promise<Variable[]> {
    return this.#ask('variables', step);
  }

  /** The step one stride after or before `step`, stopping at either end. */
  next(step: number, stride: Stride, direction: 1 | -1 = 1): Promise<number> {
    return this.#ask('next', step, stride, direction);
  }

  anchor(step: number): Promise<Anchor> {
    return this.#ask('anchor', step);
  }

  resolve(anchor: Anchor): Promise<Resolved> {
    return this.#ask('resolve', anchor);
  }

  /** Where the callback with this chip `id` came from and went. */
  journey(callback: number): Promise<Journey> {
    return this.#ask('journey', callback);
  }

  /** Who scheduled whom, from the script down to the callback that is running at `step`. */
  causes(step: number): Promise<Journey[]> {
    return this.#ask('causes', step);
  }

  /** Every output that the program can give. It yields to other runs, and ends early if asked again or disposed. */
  outcomes(options: SearchOptions = {}): Promise<Outcomes> {
    return this.#ask('outcomes', options);
  }

  /** Stdout, line by line. */
  lines(): Promise<PrintedLine[]> {
    return this.#ask('lines');
  }

  /** Why two of `lines` are in their order. After `outcomes`, it also tells whether they can swap. */
  why(first: number, second: number): Promise<Why> {
    return this.#ask('why', first, second);
  }

  /** Where this run, as the left, parts from another of the same engine. Null if both have the same outcome. */
  async divergence(other: Run): Promise<Divergence | null> {
    if (other.#generation !== this.#connection.generation) await other.#run({});
    return this.#ask('divergence', other.#id);
  }

  /** Gives a resumable run one more budget, and updates `result`. */
  async keepGoing(options: RunOptions = {}): Promise<Result> {
    this.input = { ...this.input, budget: this.result.work + PAGE_BUDGET };
    return this.#run(options);
  }

  /** Frees the run's memory in the worker. */
  dispose(): void {
    this.#disposed = true;
    this.#connection.dispose(this.#id);
  }

  async #run(options: RunOptions): Promise<Result> {
    if (this.#disposed) throw new EngineError('disposed', 'The run was disposed.');
    this.#generation = this.#connection.generation;
    this.result = await this.#connection.request<Result>({ type: 'run', run: this.#id, input: this.input }, options);
    return this.result;
  }

  async #ask<Name extends keyof Queries>(
    name: Name,
    ...args: Parameters<Queries[Name]>
  ): Promise<Awaited<ReturnType<Queries[Name]>>> {
    // A new worker knows nothing of this run, but the same input gives the same steps.
    if (this.#generation !== this.#connection.generation) await this.#run({});
    return await this.#connection.request<Awaited<ReturnType<Queries[Name]>>>({
      type: 'query',
      run: this.#id,
      name,
      args,
    });
  }
}

export class Engine {
  readonly #connection: Connection;
  #runs = 0;

  /** The worker starts with the first run, and again after it has died. */
  constructor(options: EngineOptions) {
    this.#connection = new Connection(options);
  }

  /** Runs a program until it ends or has used its budget. Rejects with `EngineError` or the signal's reason. */
  async run(input: RunInput, options: RunOptions = {}): Promise<Run> {
    const id = this.#runs++;
    try {
      const result = await this.#connection.request<Result>({ type: 'run', run: id, input }, options);
      return new Run(this.#connection, id, input, result);
    } catch (error) {
      this.#connection.dispose(id);
      throw error;
    }
  }

  /** Ends the worker. */
  close(): void {
    this.#connection.close(new EngineError('disposed', 'The engine was closed.'));
  }
}
