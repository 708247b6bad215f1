/** The worker's script: the engine's files, and its messages. */

import wasmUrl from '../../build/engine/core.wasm?url&no-inline';
import type { Request } from './protocol.ts';
import { Server } from './server.ts';
import { Simulator } from './simulator.ts';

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

/** Unlike a timer, a message is not delayed when it is sent over and over. */
function yieldToMessages(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(undefined);
  });
}

const server = new Server(
  () => Simulator.load({ wasm, resource }),
  (response) => postMessage(response),
  yieldToMessages,
);

addEventListener('message', (event: MessageEvent<Request>) => void server.receive(event.data));
