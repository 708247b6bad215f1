import type { Engine, Progress, Run, RunInput, RunOptions } from '../../engine/index.ts';

/** How long typing must rest before the program reruns, in milliseconds. */
const TYPING_REST = 150;

/** What a runner reports. An abandoned run reports nothing. */
export interface RunListener {
  progress(progress: Progress): void;
  /** `signal` aborts when a newer run makes this one obsolete. */
  finished(run: Run, signal: AbortSignal): Promise<void>;
  failed(error: unknown): void;
}

/** Keeps at most one run under way: the one for the newest program. */
export class Runner {
  readonly #engine: Engine;
  readonly #listener: RunListener;
  #abandon = new AbortController();
  #stop = new AbortController();
  #delayed: { timer: ReturnType<typeof setTimeout>; program: RunInput } | undefined;
  #underWay: Promise<void> | undefined;

  constructor(engine: Engine, listener: RunListener) {
    this.#engine = engine;
    this.#listener = listener;
  }

  /** Runs a program now. */
  run(program: RunInput): void {
    this.#begin((options) => this.#engine.run(program, options));
  }

  /** Runs a program once typing has rested. */
  runSoon(program: RunInput): void {
    this.cancel();
    this.#delayed = { program, timer: setTimeout(() => this.run(program), TYPING_REST) };
  }

  /** Gives a run that used up its budget another. */
  resume(run: Run): void {
    this.#begin(async (options) => {
      await run.keepGoing(options);
      return run;
    });
  }

  /** Ends the run under way early, keeping its steps. */
  stop(): void {
    this.#stop.abort();
  }

  /** Drops the run that is under way or delayed. */
  cancel(): void {
    clearTimeout(this.#delayed?.timer);
    this.#delayed = undefined;
    this.#abandon.abort();
  }

  /** Resolves once the newest program has run, without waiting for typing to rest. */
  async settled(): Promise<void> {
    while (this.#delayed || this.#underWay) {
      if (this.#delayed) this.run(this.#delayed.program);
      await this.#underWay;
    }
  }

  #begin(start: (options: RunOptions) => Promise<Run>): void {
    this.cancel();
    const { signal } = (this.#abandon = new AbortController());
    this.#stop = new AbortController();
    const onProgress = (progress: Progress) => this.#listener.progress(progress);
    const underWay = start({ signal, stop: this.#stop.signal, onProgress })
      .then((run) => this.#listener.finished(run, signal))
      .catch((error: unknown) => {
        if (!signal.aborted) this.#listener.failed(error);
      })
      .finally(() => {
        if (this.#underWay === underWay) this.#underWay = undefined;
      });
    this.#underWay = underWay;
  }
}
