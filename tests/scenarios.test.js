import assert from 'node:assert/strict';
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { describe, test } from 'node:test';
import { runProcess } from '../tools/corpus/cases.js';
import { loadBuiltSimulator } from '../tools/corpus/runner.js';
import { oracleNode } from '../tools/setup/environments.js';
import { textOf } from '../web/engine/result.ts';
import { readScenarioFile } from '../web/formats/scenario-file.ts';
import { MODULE_KINDS } from '../web/formats/session.ts';
import { narrate } from '../web/narration/index.ts';

const SCENARIOS = path.join(import.meta.dirname, '../scenarios');

/** A busy machine can stall real Node into another order, and a race may need many runs to show ours. */
const REAL_RUNS = { ordinary: 3, race: 200 };

const simulator = await loadBuiltSimulator();
const folders = readdirSync(SCENARIOS, { withFileTypes: true }).filter((entry) => entry.isDirectory());
const scenarios = folders.map(({ name }) => {
  const folder = path.join(SCENARIOS, name);
  return { folder, ...readScenarioFile(readFileSync(path.join(folder, 'scenario.json'), 'utf8')) };
});

/** A scenario's files for one module system, in a folder that is removed after the test. */
function layOut(context, { folder }, module) {
  const scratch = mkdtempSync(path.join(tmpdir(), 'scenario-'));
  context.after(() => rmSync(scratch, { recursive: true }));
  cpSync(folder, scratch, { recursive: true, filter: (file) => !/^(esm|scenario\.json)$/.test(path.basename(file)) });
  if (module === 'esm' && existsSync(path.join(folder, 'esm'))) {
    cpSync(path.join(folder, 'esm'), scratch, { recursive: true });
  }
  return scratch;
}

function readFiles(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map((file) => path.join(file.parentPath, file.name));
  return Object.fromEntries(paths.map((file) => [path.relative(folder, file), readFileSync(file, 'utf8')]));
}

async function simulate(context, { entry, env, runtime }, folder, module) {
  const simulation = simulator.start({ files: readFiles(folder), entry, env, runtime, module });
  context.after(() => simulation.dispose());
  return { simulation, result: await simulation.run() };
}

/** Runs real Node until it gives the wanted outcome or the runs are used up, and returns the last outcome. */
async function runForReal({ entry, env, race, runtime = 'node22' }, cwd, module, wanted) {
  writeFileSync(path.join(cwd, 'package.json'), JSON.stringify({ type: module === 'esm' ? 'module' : 'commonjs' }));
  const node = await oracleNode(runtime);
  for (let left = race ? REAL_RUNS.race : REAL_RUNS.ordinary; ; left--) {
    const { stdout, exit } = await runProcess(node, [entry], { cwd, env: { ...env } });
    if (left === 1 || (stdout === wanted.stdout && exit === wanted.exit)) return { stdout, exit };
  }
}

test('scenarios have distinct ids, and a title, a summary and a topic each', () => {
  assert.equal(new Set(scenarios.map(({ id }) => id)).size, scenarios.length);
  for (const { folder, id, title, summary, topic } of scenarios) assert.ok(id && title && summary && topic, folder);
});

test('topics 1 to 11 all have a scenario', () => {
  const topics = new Set(scenarios.map(({ topic }) => topic));
  for (let topic = 1; topic <= 11; topic++) assert.ok(topics.has(topic), `topic ${topic}`);
});

for (const scenario of scenarios) {
  describe(scenario.title, () => {
    for (const module of MODULE_KINDS) {
      test(`prints what real Node prints, as ${module}`, async (context) => {
        const folder = layOut(context, scenario, module);
        const { result } = await simulate(context, scenario, folder, module);
        const simulated = { stdout: textOf(result, 'stdout'), exit: result.exitCode };
        assert.notEqual(simulated.stdout, '');
        assert.deepEqual(simulated, await runForReal(scenario, folder, module, simulated));
      });

      test(`has a complete sentence for every step, as ${module}`, async (context) => {
        const { simulation, result } = await simulate(context, scenario, layOut(context, scenario, module), module);
        for (let step = 0; step < result.steps; step++) {
          const { narration } = simulation.frame(step);
          const { headline, reason } = narrate(narration);
          assert.notEqual(headline, narration.key);
          assert.doesNotMatch(`${headline} ${reason}`, /`…`|``| … /, `step ${step}`);
        }
      });
    }
  });
}
