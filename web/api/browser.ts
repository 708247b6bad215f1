// The package's entry in browsers. It runs on the calling thread, so a page that must stay responsive uses a worker.
import coreUrl from '../../build/engine/core.wasm?url&no-inline';
import { downloadModule, downloadResource } from '../engine/assets.ts';
import { Simulator } from '../engine/simulator.ts';
import { simulateWith } from './simulate.ts';

export const simulate = simulateWith(() =>
  Simulator.load({ wasm: () => downloadModule(coreUrl), resource: downloadResource }),
);
