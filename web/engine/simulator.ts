/** The WASM module behind a typed, environment-free interface. The worker and the CLI both stand on it. */

import createCore from '../../build/engine/core.js';
import type { Core, CoreEngine, CoreFactory, MemoryUse } from './core.ts';
import { instantiate } from './extras.ts';
import type { RunInput } from './input.ts';
import { Resources, type ResourceLoader } from './resources.ts';
import { Simulation, type CoreFactories, type SimulationOptions } from './simulation.ts';

export type { Simulation, SimulationOptions };

export interface Assets {
  /** core.wasm or engine.wasm, compiled. */
  wasm(): Promise<WebAssembly.Module>;
  /** For engine.wasm, the functions that it lacks. */
  extras?: () => WebAssembly.Module;
  resource: ResourceLoader;
}

export class Simulator {
  readonly #core: Core;
  readonly #resources: Resources;
  readonly #engine: CoreEngine;

  private constructor(core: Core, resources: Resources) {
    this.#core = core;
    this.#resources = resources;
    this.#engine = new core.Engine((name) => resources.take(name));
  }

  static async load(assets: Assets): Promise<Simulator> {
    const compiled = await assets.wasm();
    const core = await new Promise<Core>((resolve, reject) => {
      (createCore as CoreFactory)({
        instantiateWasm(imports, receive) {
          instantiate(compiled, imports, assets.extras).then(receive, reject);
          return {};
        },
      }).then(resolve, reject);
    });
    return new Simulator(core, new Resources(assets.resource));
  }

  get memoryUse(): MemoryUse {
    return this.#core.memoryUse();
  }

  /** Prepares a run. Call `run` on it, and `dispose` when its steps are no longer needed. */
  start(input: RunInput, options: SimulationOptions = {}): Simulation {
    // TextEncoder replaces a lone surrogate, where the bindings would garble the character after it.
    const encoder = new TextEncoder();
    const files = Object.fromEntries(Object.entries(input.files).map(([path, text]) => [path, encoder.encode(text)]));
    const factory: CoreFactories = {
      run: (disk) => new this.#core.Run(this.#engine, { ...input, files }, disk),
      search: (disk, search) => new this.#core.Search(this.#engine, { ...input, files }, disk, search),
    };
    return new Simulation(factory, this.#resources, input, options);
  }
}
