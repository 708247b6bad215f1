/** The engine's files as a browser gets them, under the names that the bundler gave them. */

import wasmUrl from '../../build/engine/core.wasm?url&no-inline';
import type { Assets } from './simulator.ts';

const resourceUrls = import.meta.glob<string>('../../build/engine/resources/**', {
  query: '?url&no-inline',
  import: 'default',
  eager: true,
});

async function download(url: string): Promise<Response> {
  const response = await fetch(new URL(url, import.meta.url));
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}.`);
  return response;
}

async function wasm(): Promise<WebAssembly.Module> {
  // Compiling from the stream would need the right MIME type, which not every file host sends.
  return WebAssembly.compile(await (await download(wasmUrl)).arrayBuffer());
}

async function resource(name: string): Promise<string | undefined> {
  const url = resourceUrls[`../../build/engine/resources/${name}`];
  return url && (await download(url)).text();
}

export const assets: Assets = { wasm, resource };
