/** The page's engine comes without its rarely used functions. See tools/build/split-engine.js. */

import { EngineError } from './protocol.ts';

type Call = (...args: unknown[]) => unknown;

/**
 * Instantiates the engine. Each function that it lacks is an import, named by its place in the function table. The
 * first to be called loads `extras`, which puts the real functions in those places.
 */
export async function instantiate(
  engine: WebAssembly.Module,
  imports: WebAssembly.Imports,
  extras?: () => WebAssembly.Module,
): Promise<WebAssembly.Instance> {
  let table: WebAssembly.Table | undefined;

  function loadExtras(): WebAssembly.Table {
    try {
      new WebAssembly.Instance(extras!(), { primary: instance.exports });
    } catch {
      // This unwinds the engine in the middle of its work.
      throw new EngineError('download', 'Could not load extras.wasm.', { isFatal: true });
    }
    return Object.values(instance.exports).find((each) => each instanceof WebAssembly.Table)!;
  }

  const standIn =
    (place: number): Call =>
    (...args) =>
      ((table ??= loadExtras()).get(place) as Call)(...args);
  const placeholder = new Proxy({}, { get: (_, place) => standIn(Number(place)) });
  const instance = await WebAssembly.instantiate(engine, { ...imports, placeholder });
  return instance;
}
