/** The worker's side of the protocol: holds the runs, and lets them take turns. */

import { EngineError, type Command, type Request, type Response } from './protocol.ts';
import type { Simulation, Simulator } from './simulator.ts';

/** How long a run keeps the worker before messages are read, in milliseconds. */
const TURN = 12;

interface Held {
  simulation: Simulation;
  /** The run's latest `run` command, which queries wait for. */
  running: Promise<unknown>;
  stopped: boolean;
  /** Rises with each question that takes reruns, so that only the newest of its kind is worked on. */
  latest: { variables: number; outcomes: number };
}

export class Server {
  readonly #load: () => Promise<Simulator>;
  readonly #reply: (response: Response) => void;
  readonly #yieldToMessages: () => Promise<void>;
  readonly #runs = new Map<number, Held>();
  #simulator: Promise<Simulator> | undefined;
  #turnBegan = 0;

  constructor(
    load: () => Promise<Simulator>,
    reply: (response: Response) => void,
    yieldToMessages: () => Promise<void>,
  ) {
    this.#load = load;
    this.#reply = reply;
    this.#yieldToMessages = yieldToMessages;
  }

  /** Acts on a request. Every request waits for the same download, so they take effect in the order they came. */
  async receive(request: Request): Promise<void> {
    try {
      const simulator = await (this.#simulator ??= this.#download());
      if ('id' in request) {
        const answer = request.type === 'run' ? this.#run(simulator, request) : this.#query(request);
        this.#reply({ type: 'done', id: request.id, value: await answer });
      } else {
        this.#stop(request.run, request.type === 'dispose');
      }
    } catch (error) {
      if (!('id' in request)) return;
      const { kind, message, isFatal } =
        error instanceof EngineError ? error : new EngineError('crashed', (error as Error).message);
      this.#reply({ type: 'failed', id: request.id, kind, message, isFatal });
    }
  }

  async #download(): Promise<Simulator> {
    try {
      return await this.#load();
    } catch (error) {
      this.#simulator = undefined;
      throw new EngineError('download', (error as Error).message);
    }
  }

  #run(simulator: Simulator, { id, run, input }: Command & { type: 'run'; id: number }): Promise<unknown> {
    const held = this.#runs.get(run) ?? {
      simulation: simulator.start(input),
      running: Promise.resolve(),
      stopped: false,
      latest: { variables: 0, outcomes: 0 },
    };
    this.#runs.set(run, held);
    held.stopped = false;
    const result = held.running.then(() => {
      this.#turnBegan = performance.now();
      return held.simulation.run({
        budget: input.budget,
        onProgress: (progress) => this.#isTurnOver() && this.#reply({ type: 'progress', id, progress }),
        pause: () => this.#pause(() => !held.stopped),
      });
    });
    held.running = result.catch(() => undefined);
    return result;
  }

  async #query({ run, name, args }: Command & { type: 'query' }): Promise<unknown> {
    const held = await this.#settled(run);
    const { simulation, latest } = held;
    if (name === 'divergence') return simulation.divergence((await this.#settled(args[0] as number)).simulation);
    if (name !== 'variables' && name !== 'outcomes') return Reflect.apply(simulation[name], simulation, args);

    const asked = ++latest[name];
    const isWanted = () => latest[name] === asked && this.#runs.has(run);
    this.#turnBegan = performance.now();
    return Reflect.apply(simulation[name], simulation, [args[0], () => this.#pause(isWanted)]);
  }

  async #settled(run: number): Promise<Held> {
    const held = this.#runs.get(run);
    if (!held) throw new EngineError('disposed', 'The run was disposed.');
    await held.running;
    return held;
  }

  #stop(run: number, dispose: boolean): void {
    const held = this.#runs.get(run);
    if (!held) return;
    held.stopped = true;
    if (!dispose) return;
    this.#runs.delete(run);
    held.simulation.dispose();
  }

  #isTurnOver(): boolean {
    return performance.now() - this.#turnBegan >= TURN;
  }

  async #pause(isWanted: () => boolean): Promise<boolean> {
    if (!this.#isTurnOver()) return true;
    await this.#yieldToMessages();
    this.#turnBegan = performance.now();
    return isWanted();
  }
}
