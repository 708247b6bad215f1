// The built simulator in this process, behind the part of the page's engine that practice uses.
import { simulator } from '../engine/programs.js';

export const engine = {
  async run(input) {
    const simulation = simulator.start(input);
    await simulation.run();
    return simulation;
  },
};
