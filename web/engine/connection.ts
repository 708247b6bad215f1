/** Requests to the worker as promises, and the worker's life. */

import { EngineError, type Command, type Request, type Response } from './protocol.ts';
import type { Progress } from './result.ts';

export interface EngineOptions {
  /** Makes a module worker that runs worker.ts. */
  createWorker: () => Worker;
}

export interface RunOptions {
  onProgress?: (progress: Progress) => void;
  /** Abandons the run: the promise rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Ends the run early but keeps its steps, as if its budget had run out. */
  stop?: AbortSignal;
}

interface Pending extends Pick<RunOptions, 'onProgress'> {
  resolve(value: unknown): void;
  reject(reason: unknown): void;
}

export class Connection {
  /** Rises each time a worker is lost, with every run that it held. */
  generation = 0;
  readonly #options: EngineOptions;
  readonly #pending = new Map<number, Pending>();
  #worker: Worker | undefined;
  #requests = 0;

  constructor(options: EngineOptions) {
    this.#options = options;
  }

  async request<Value>(command: Command, { onProgress, signal, stop }: RunOptions = {}): Promise<Value> {
    signal?.throwIfAborted();
    const id = this.#requests++;
    const halt = () => this.#post({ type: 'stop', run: command.run });
    const abandon = () => {
      halt();
      this.#pending.get(id)?.reject(signal?.reason);
    };
    signal?.addEventListener('abort', abandon);
    stop?.addEventListener('abort', halt);
    try {
      return await new Promise<Value>((resolve, reject) => {
        this.#pending.set(id, { resolve, reject, onProgress });
        this.#worker ??= this.#start();
        this.#post({ ...command, id });
      });
    } finally {
      this.#pending.delete(id);
      signal?.removeEventListener('abort', abandon);
      stop?.removeEventListener('abort', halt);
    }
  }

  dispose(run: number): void {
    this.#post({ type: 'dispose', run });
  }

  /** Ends the worker, and fails every open request with `reason`. */
  close(reason: EngineError): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.generation++;
    for (const pending of this.#pending.values()) pending.reject(reason);
  }

  #post(request: Request): void {
    this.#worker?.postMessage(request);
  }

  #start(): Worker {
    const worker = this.#options.createWorker();
    worker.addEventListener('message', (event: MessageEvent<Response>) => this.#receive(event.data));
    worker.addEventListener('error', (event) => {
      if (worker !== this.#worker) return;
      // A script that fails to load gives a plain event, with no message.
      this.close(new EngineError(event.message ? 'crashed' : 'download', event.message || 'worker'));
    });
    return worker;
  }

  #receive(response: Response): void {
    const pending = this.#pending.get(response.id);
    if (response.type === 'progress') pending?.onProgress?.(response.progress);
    else if (response.type === 'done') pending?.resolve(response.value);
    else if (response.isFatal) this.close(new EngineError(response.kind, response.message));
    else pending?.reject(new EngineError(response.kind, response.message));
  }
}
