// Runs a generated program on Loopline and on real Node.
/** @import { Outcomes } from '../../web/engine/analysis.ts' */
/** @import { Simulator } from '../../web/engine/simulator.ts' */
/** @import { Outcome } from '../corpus/cases.js' */
/** @import { ORACLE_VERSIONS } from '../setup/environments.js' */
/** @import { Program } from './programs.js' */
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { PAGE_BUDGET } from '../../web/engine/input.ts';
import { runProcess } from '../corpus/cases.js';
import { oracleNode } from '../setup/environments.js';
import { simplifications } from './programs.js';
import { listingOf, sourceOf } from './source.js';

const SEQUENCER = path.join(import.meta.dirname, 'one-after-another.cjs');

/** @param {Outcome} run @param {Outcomes} predicted */
export const isPredicted = (run, { outcomes }) =>
  outcomes.some(({ stdout, exit }) => stdout === run.stdout && exit === run.exit);

/**
 * Calls `action` with the path of each program's entry, in a folder of its own.
 * @template T @param {Program[]} programs @param {(entries: string[]) => Promise<T>} action
 */
async function onDisk(programs, action) {
  const scratch = mkdtempSync(path.join(tmpdir(), 'generated-'));
  const entries = programs.map(sourceOf).map(({ entry, files }) => {
    const folder = mkdtempSync(scratch + path.sep);
    for (const [name, text] of Object.entries(files)) writeFileSync(path.join(folder, name), text);
    return path.join(folder, entry);
  });
  try {
    return await action(entries);
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

export class Comparison {
  /** @param {Simulator} simulator @param {keyof typeof ORACLE_VERSIONS} runtime */
  constructor(simulator, runtime) {
    this.simulator = simulator;
    this.runtime = runtime;
  }

  /** What Loopline says that the program can print. @param {Program} program */
  async predict(program, budget = PAGE_BUDGET) {
    const simulation = this.simulator.start({ ...sourceOf(program), runtime: this.runtime });
    try {
      return await simulation.outcomes({ budget });
    } finally {
      simulation.dispose();
    }
  }

  /**
   * Runs the program on real Node, and gives the runs that were not predicted.
   * @param {Program} program @param {Outcomes} predicted @param {number} runs
   */
  async surprises(program, predicted, runs) {
    const node = await oracleNode(this.runtime);
    return onDisk([program], async ([entry]) => {
      /** @type {Outcome[]} */
      const actual = [];
      while (actual.length < runs) actual.push(await runProcess(node, [entry], { cwd: path.dirname(entry), env: {} }));
      return actual.filter((run) => !isPredicted(run, predicted));
    });
  }

  /**
   * Runs each program once, in as few processes as their fatal errors allow. Starting Node takes ten times as long as
   * running one of them.
   * @param {Program[]} programs
   */
  async runTogether(programs) {
    const node = await oracleNode(this.runtime);
    return onDisk(programs, async (entries) => {
      /** @type {Outcome[]} */
      const actual = [];
      while (actual.length < entries.length) {
        const { stdout, stderr, exit } = await runProcess(node, [SEQUENCER, ...entries.slice(actual.length)], {
          env: {},
        });
        const outputs = stdout.split('\0').slice(1);
        if (outputs.length === 0) throw new Error(`${this.runtime} ran no program: ${stderr}`);
        actual.push(...outputs.map((text, index) => ({ stdout: text, exit: index === outputs.length - 1 ? exit : 0 })));
      }
      return actual;
    });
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
