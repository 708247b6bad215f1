// The package's entry in Node.
import { simulateWith } from '../web/api/simulate.ts';
import { loadSimulator } from './engine.ts';

export const simulate = simulateWith(loadSimulator);
