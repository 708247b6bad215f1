// Runs a scenario's program on the real thing: the release of Node that its runtime names, or Chromium.
/** @import { Program } from '../../web/formats/session.ts' */
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { openChromium } from '../browser/chromium.js';
import { runProcess } from '../corpus/cases.js';
import { oracleNode } from '../setup/environments.js';
import { startSlowNames } from './slow-names.js';

export class RealRuntimes {
  #scratch = mkdtempSync(path.join(tmpdir(), 'scenarios-'));
  /** @type {ReturnType<typeof openChromium> | undefined} */
  #chromium;
  /** @type {ReturnType<typeof startSlowNames> | undefined} */
  #names;
  /** Chromium has one tab, so its programs take turns. @type {Promise<unknown>} */
  #tab = Promise.resolve();

  /** @param {Program} program @returns {Promise<{ stdout: string, exit: number | string }>} */
  async run(program) {
    const { files, entry, module, runtime = 'node22' } = program;
    if (runtime === 'browser') return { stdout: await this.#runInChromium(program), exit: 0 };

    const cwd = mkdtempSync(path.join(this.#scratch, 'run-'));
    const manifest = JSON.stringify({ type: module === 'esm' ? 'module' : 'commonjs' });
    for (const [name, text] of Object.entries({ 'package.json': manifest, ...files })) {
      mkdirSync(path.dirname(path.join(cwd, name)), { recursive: true });
      writeFileSync(path.join(cwd, name), text);
    }
    const names = files[entry].includes('node:dns') ? await (this.#names ??= startSlowNames(this.#scratch)) : undefined;
    const env = { PATH: process.env.PATH, ...names?.env, ...program.env };
    const { stdout, exit } = await runProcess(await oracleNode(runtime), [entry], { cwd, env });
    return { stdout, exit };
  }

  async close() {
    await (await this.#chromium)?.close();
    (await this.#names)?.close();
    rmSync(this.#scratch, { recursive: true });
  }

  /** @param {Program} program */
  #runInChromium(program) {
    const run = async () => (await (this.#chromium ??= openChromium())).run(program);
    return (this.#tab = this.#tab.then(run, run));
  }
}
