// One program on a native build and on the WebAssembly build.
/** @import { Case } from '../corpus/cases.js' */
/** @import { Runtime } from '../../web/engine/input.ts' */
/** @import { Simulator } from '../../web/engine/simulator.ts' */
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { inScratchCopy, runProcess } from '../corpus/cases.js';
import { root } from '../setup/machine.js';

/** @typedef {{ budget: number, frames: number }} Depth How far to run, and how many frames to compare at most. */

/** The whole disk, as the native command has it. @param {string} file */
function readFile(file) {
  if (file === '/dev/stdin') return new Uint8Array();
  if (!existsSync(file)) return undefined;
  return statSync(file).isDirectory() ? 'directory' : readFileSync(file);
}

/**
 * What `loopline_native trace` prints.
 * @param {Simulator} simulator @param {{ entry: string, cwd: string, runtime: Runtime }} program @param {Depth} depth
 */
async function traceOnWasm(simulator, program, { budget, frames }) {
  const simulation = simulator.start(
    { ...program, files: {}, budget },
    { readFile, listDirectory: (folder) => readdirSync(folder) },
  );
  const { output: _output, ...result } = await simulation.run();
  /** @type {unknown[]} */
  const lines = [result, simulation.timeline()];
  for (let step = 0; step < result.steps; step += Math.floor(result.steps / frames) + 1)
    lines.push(simulation.frame(step));
  simulation.dispose();
  return lines.map((line) => JSON.stringify(line));
}

/**
 * A sanitizer's report, or the first difference between the two traces. Undefined if they are the same.
 * @param {Simulator} simulator @param {{ testCase: Case, runtime: Runtime, source?: string }} program `source` stands
 *   in for the entry's text.
 * @param {Depth} depth
 * @param {string} preset The native build.
 */
export function findDisparity(simulator, { testCase, runtime, source }, depth, preset = 'sanitizer') {
  const command = path.join(root, 'build', preset, 'loopline_native');
  return inScratchCopy(testCase, async (cwd) => {
    const entry = path.join(cwd, testCase.entry);
    if (source !== undefined) writeFileSync(entry, source);
    const options = ['--runtime', runtime, '--budget', `${depth.budget}`, '--frames', `${depth.frames}`];
    const { stdout, stderr, exit } = await runProcess(command, ['trace', entry, ...options], { cwd, env: {} });
    if (typeof exit !== 'number' || /Sanitizer|runtime error/.test(stderr)) return `${exit}: ${stderr.slice(0, 3000)}`;

    const native = stdout.split('\n').slice(0, -1);
    const wasm = await traceOnWasm(simulator, { entry, cwd, runtime }, depth);
    const line = wasm.findIndex((text, index) => text !== JSON.stringify(JSON.parse(native[index] ?? 'null')));
    return line < 0 ? undefined : `native: ${native[line]?.slice(0, 1500)}\nWASM:   ${wasm[line].slice(0, 1500)}`;
  });
}
