/** The WASM module behind a typed, environment-free interface. The worker and the CLI both stand on it. */

import createCore, { type Core } from '../../build/engine/core.js';
import type { RunInput } from './input.ts';
import { Resources, type ResourceLoader } from './resources.ts';
import { Simulation, type SimulationOptions } from './simulation.ts';

export type { Simulation, SimulationOptions };

export interface Assets {
  /** core.wasm, compiled. */
  wasm(): Promise<WebAssembly.Module>;
  resource: ResourceLoader;
}

export class Simulator {
  readonly #core: Core;
  readonly #resources: Resources;

  private constructor(core: Core, resources: Resources) {
    this.#core = core;
    this.#resources = resources;
  }

  static async load(assets: Assets): Promise<Simulator> {
    const compiled = await assets.wasm();
    const core = await new Promise<Core>((resolve, reject) => {
      createCore({
        instantiateWasm(imports, receive) {
          WebAssembly.instantiate(compiled, imports).then(receive, reject);
          return {};
        },
      }).then(resolve, reject);
    });
    return new Simulator(core, new Resources(assets.resource));
  }

  /** Prepares a run. Call `run` on it, and `dispose` when its steps are no longer needed. */
  start(input: RunInput, options: SimulationOptions = {}): Simulation {
    return new Simulation(this.#core, this.#resources, input, options);
  }
}
