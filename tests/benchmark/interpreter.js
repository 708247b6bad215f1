// The interpreter with tracing off, against QuickJS compiled to WASM.
import variant from '@jitl/quickjs-wasmfile-release-sync';
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { newQuickJSWASMModuleFromVariant } from 'quickjs-emscripten-core';
import { textOf } from '../../web/engine/result.ts';
import { geometricMean, simulate, timeInTurns } from './measure.js';

const PROGRAMS = path.join(import.meta.dirname, 'programs');

function runOnQuickJs(quickJs, source) {
  const context = quickJs.newContext();
  const evaluate = (code) => context.unwrapResult(context.evalCode(code));
  evaluate('var printed = ""; var console = { log: (line) => { printed += line + "\\n"; } };').dispose();
  // In a function, as CommonJS runs it.
  evaluate(`(function () {\n${source}\n})();`).dispose();
  context.runtime.executePendingJobs().dispose();
  const printed = evaluate('printed').consume((text) => context.getString(text));
  context.dispose();
  return printed;
}

async function runOnLoopline(simulator, source) {
  const simulation = await simulate(simulator, source, { trace: false });
  simulation.dispose();
  return textOf(simulation.result, 'stdout');
}

export default async function* interpreter(simulator) {
  const quickJs = (await newQuickJSWASMModuleFromVariant(variant)).newRuntime();
  const ratios = [];
  for (const file of readdirSync(PROGRAMS)) {
    const source = readFileSync(path.join(PROGRAMS, file), 'utf8');
    const contenders = [() => runOnLoopline(simulator, source), () => runOnQuickJs(quickJs, source)];
    assert.equal(await contenders[0](), contenders[1]());
    const [ours, theirs] = await timeInTurns(contenders, 5);
    ratios.push(ours / theirs);
    yield { what: `${path.basename(file, '.js')}, against QuickJS`, value: ours / theirs };
  }
  yield { what: 'Interpreter against QuickJS, geometric mean', value: geometricMean(ratios), atMost: 1.2 };
}
