// Runs a generated program on Loopline and on real Node.
/** @import { Outcomes } from '../../web/engine/analysis.ts' */
/** @import { Simulator } from '../../web/engine/simulator.ts' */
/** @import { Outcome } from '../corpus/cases.js' */
/** @import { ORACLE_VERSIONS } from '../setup/environments.js' */
/** @import { Program } from './programs.js' */
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { runProcess } from '../corpus/cases.js';
import { oracleNode } from '../setup/environments.js';
import { simplifications } from './programs.js';
import { listingOf, sourceOf } from './source.js';

const SEARCH_BUDGET = 60_000_000;

export class Comparison {
  /** @param {Simulator} simulator @param {keyof typeof ORACLE_VERSIONS} runtime */
  constructor(simulator, runtime) {
    this.simulator = simulator;
    this.runtime = runtime;
  }

  /** What Loopline says that the program can print. @param {Program} program */
  async predict(program) {
    const simulation = this.simulator.start({ ...sourceOf(program), runtime: this.runtime });
    try {
      return await simulation.outcomes({ budget: SEARCH_BUDGET });
    } finally {
      simulation.dispose();
    }
  }

  /**
   * Runs the program on real Node, and gives the runs that were not predicted.
   * @param {Program} program @param {Outcomes} predicted @param {number} runs
   */
  async surprises(program, predicted, runs) {
    const { entry, files } = sourceOf(program);
    const node = await oracleNode(this.runtime);
    const cwd = mkdtempSync(path.join(tmpdir(), 'generated-'));
    for (const [name, text] of Object.entries(files)) writeFileSync(path.join(cwd, name), text);
    /** @type {Outcome[]} */
    const actual = [];
    while (actual.length < runs) actual.push(await runProcess(node, [entry], { cwd }));
    rmSync(cwd, { recursive: true });
    return actual.filter(
      (run) => !predicted.outcomes.some(({ stdout, exit }) => stdout === run.stdout && exit === run.exit),
    );
  }

  /**
   * The smallest program found that has the same verdict and still surprises, with a report on it.
   * @param {Program} program @param {Outcomes} predicted @param {Outcome} surprise @param {number} runs
   * @returns {Promise<string>}
   */
  async shrink(program, predicted, surprise, runs) {
    for (const actions of simplifications(program.actions)) {
      const simpler = { ...program, actions };
      const prediction = await this.predict(simpler);
      if (prediction.verdict !== predicted.verdict) continue;
      const [still] = await this.surprises(simpler, prediction, runs);
      if (still) return this.shrink(simpler, prediction, still, runs);
    }
    const show = (/** @type {{ stdout: string, exit: unknown }} */ run) =>
      `${run.stdout.replaceAll('\n', ', ')}exit ${run.exit}`;
    return [
      listingOf(program),
      `Node:     ${show(surprise)}`,
      ...predicted.outcomes.map((outcome) => `Loopline: ${show(outcome)} (${predicted.verdict})`),
    ].join('\n');
  }
}
