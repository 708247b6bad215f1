import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { Simulator } from '../web/engine/simulator.ts';

/** Loads the engine from a folder that holds core.wasm and resources/. The build puts one beside the bundle. */
export function loadSimulator(folder = path.join(fileURLToPath(import.meta.url), '../engine')): Promise<Simulator> {
  const resources = path.join(folder, 'resources');
  return Simulator.load({
    wasm: async () => new WebAssembly.Module(readFileSync(path.join(folder, 'core.wasm'))),
    resource(name) {
      // The name may come from the program, by way of `require`.
      const file = path.join(resources, name);
      return file.startsWith(resources + path.sep) && existsSync(file) ? readFileSync(file, 'utf8') : undefined;
    },
  });
}
