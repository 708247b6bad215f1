// The package's entry in browsers. It runs on the calling thread, so a page that must stay responsive uses a worker.
import { assets } from '../engine/assets.ts';
import { Simulator } from '../engine/simulator.ts';
import { simulateWith } from './simulate.ts';

export const simulate = simulateWith(() => Simulator.load(assets));
