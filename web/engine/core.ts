/** What wasm/bindings.cpp exports. Strings that it returns are JSON. */

import type { SearchOptions } from './analysis.ts';
import type { Anchor, Resolved, Stride } from './frame.ts';
import type { RunInput } from './input.ts';

/** A C++ object, which the collector does not free. */
interface Owned {
  delete(): void;
}

export type CoreEngine = Owned;

export interface CoreSearch extends Owned {
  /** Returns false once the search is over. */
  advance(slice: number): boolean;
  /** The resource for want of which it ended, or the empty string. */
  needs(): string;
  outcomes(): string;
}

export interface CoreRun extends Owned {
  /** Returns false once the run has ended or used its budget. */
  advance(slice: number, budget: number): boolean;
  hasEnded(): boolean;
  work(): number;
  steps(): number;
  takeOutput(): string;
  result(): string;
  frame(step: number): string;
  timeline(): string;
  journey(callback: number): string;
  causes(step: number): string;
  next(step: number, stride: Stride, direction: number): number;
  anchor(step: number): Anchor;
  resolve(anchor: Anchor): Resolved;
  lines(): string;
  why(first: number, second: number, search: CoreSearch | null): string;
  divergence(other: CoreRun): string;
  watch(step: number): void;
  variables(): string;
}

export type CoreInput = Omit<RunInput, 'files'> & { files: Record<string, Uint8Array> };

/** A file's bytes, a directory's names, or nothing. */
export type DiskReader = (path: string) => Uint8Array | string[] | undefined;

/** The bytes that the module has allocated, and the most that it has ever held. */
export interface MemoryUse {
  now: number;
  peak: number;
}

export interface Core {
  memoryUse(): MemoryUse;
  Engine: new (load: (name: string) => string | Uint8Array | undefined) => CoreEngine;
  Run: new (engine: CoreEngine, input: CoreInput, disk: DiskReader | undefined) => CoreRun;
  Search: new (
    engine: CoreEngine,
    input: CoreInput,
    disk: DiskReader | undefined,
    options: Required<SearchOptions>,
  ) => CoreSearch;
}

export type CoreFactory = (options: {
  instantiateWasm(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void): object;
}) => Promise<Core>;
