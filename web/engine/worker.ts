/** The worker's script. */

import engineUrl from '../../build/engine/engine.wasm?url&no-inline';
import extrasUrl from '../../build/engine/extras.wasm?url&no-inline';
import { downloadModule, downloadModuleNow, downloadResource } from './assets.ts';
import type { Request } from './protocol.ts';
import { Server } from './server.ts';
import { Simulator, type Assets } from './simulator.ts';

const assets: Assets = {
  wasm: () => downloadModule(engineUrl),
  extras: () => downloadModuleNow(extrasUrl),
  resource: downloadResource,
};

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
  () => Simulator.load(assets),
  (response) => postMessage(response),
  yieldToMessages,
);

addEventListener('message', (event: MessageEvent<Request>) => void server.receive(event.data));
