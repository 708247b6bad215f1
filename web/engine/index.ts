/** What a page needs of the engine. It holds no WASM: that is loaded by worker.ts, or by simulator.ts in Node. */

export * from './analysis.ts';
export * from './client.ts';
export type * from './frame.ts';
export * from './input.ts';
export { EngineError, type FailureKind } from './protocol.ts';
export * from './result.ts';
