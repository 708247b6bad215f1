/** Guest libraries and tables, which the core asks for by name and keeps. */

import { EngineError } from './protocol.ts';

type Content = string | Uint8Array | undefined;

/** Gives a resource such as `events.js`. An answer that is not a promise saves the run from starting again. */
export type ResourceLoader = (name: string) => Content | Promise<Content>;

/** The libraries that a library loads as soon as it runs. Those that it loads on demand are inside functions. */
function eagerRequires(source: string): string[] {
  const names: string[] = [];
  let depth = 0;
  for (const [token, name] of source.matchAll(/\brequire\(['"`]([\w/-]+)['"`]\)|[{}]|=>[^,;{]*/g)) {
    if (token === '{') depth++;
    else if (token === '}') depth--;
    else if (name && depth === 0) names.push(`${name}.js`);
  }
  return names;
}

export class Resources {
  readonly #load: ResourceLoader;
  readonly #arrived = new Map<string, Content>();
  readonly #underway = new Map<string, Promise<void>>();

  constructor(load: ResourceLoader) {
    this.#load = load;
  }

  /** A resource, if it can be had at once. Otherwise its download begins. */
  take(name: string): Content {
    if (!this.#arrived.has(name) && !this.#underway.has(name)) this.#request(name);
    return this.#arrived.get(name);
  }

  /** Waits for a resource that a run needs, and for those that are on their way with it. */
  async wait(name: string): Promise<void> {
    while (this.#underway.size > 0) await Promise.all(this.#underway.values());
    if (this.#arrived.get(name) === undefined) throw new EngineError('download', `Could not load ${name}.`);
  }

  #request(name: string): void {
    const content = this.#load(name);
    if (content instanceof Promise) this.#underway.set(name, this.#receive(name, content));
    else this.#arrived.set(name, content);
  }

  async #receive(name: string, download: Promise<Content>): Promise<void> {
    // A failure is not remembered, so that the next run tries again.
    const content = await download.catch(() => undefined);
    this.#underway.delete(name);
    if (content === undefined) return;
    this.#arrived.set(name, content);
    // Fetching these now saves a rerun and a round trip for each. A wrong guess costs no more than that.
    if (typeof content === 'string' && name.endsWith('.js')) for (const next of eagerRequires(content)) this.take(next);
  }
}
