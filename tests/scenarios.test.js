import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { after, describe, test } from 'node:test';
import { isDeepStrictEqual } from 'node:util';
import { loadBuiltSimulator } from '../tools/corpus/runner.js';
import { RealRuntimes } from '../tools/lessons/real-runtimes.js';
import { readStations, SCENARIOS } from '../tools/lessons/stations.js';
import { textOf } from '../web/engine/result.ts';
import { readScenarioFile } from '../web/formats/scenario-file.ts';
import { MODULE_KINDS } from '../web/formats/session.ts';
import { anchorsOf, experimentProgram, lessonProgram } from '../web/learn/lesson.ts';
import { formIn } from '../web/narration/catalogue.ts';
import { english, narrate } from '../web/narration/index.ts';

const TOPICS = 45;

/** A busy machine can stall the real runtime into another order. */
const REAL_RUNS = 12;

/** The sentences that stand in where nothing more telling has been written. */
const GENERIC = ['output.stdout', 'schedule.nextTick!internal', 'start.tick!internal', 'start.poll!internal'];

/** The sentences that take a callback for the program's. */
const PROGRAM_ONLY =
  /^(finish(\.nextTick|\.microtasks)?|start\.(tick\w*|microtask|timer|poll|pending|immediate|close|task|animationFrame))(#|$)/;

const stations = readStations();
const simulator = await loadBuiltSimulator();
const real = new RealRuntimes();
after(() => real.close());

async function simulate(context, program) {
  const simulation = simulator.start(program);
  context.after(() => simulation.dispose());
  const result = await simulation.run();
  return { simulation, outcome: { stdout: textOf(result, 'stdout'), exit: result.exitCode } };
}

/** Runs the real runtime until it gives the simulated outcome, or the runs are used up. */
async function assertReal(program, simulated) {
  let outcome;
  for (let run = 0; run < REAL_RUNS && !isDeepStrictEqual(outcome, simulated); run++) outcome = await real.run(program);
  assert.deepEqual(simulated, outcome);
}

/** Which order wins depends on the machine, so the real one has to be among those listed. */
async function assertRealRace(program, simulation) {
  const { verdict, outcomes } = await simulation.outcomes();
  const { stdout, exit } = await real.run(program);
  assert.equal(verdict, 'race');
  assert.ok(
    outcomes.some((listed) => listed.stdout === stdout && listed.exit === exit),
    stdout,
  );
}

function assertNarrated(simulation) {
  for (let step = 0; step < simulation.result.steps; step++) {
    const { narration } = simulation.frame(step);
    const { headline, reason } = narrate(narration);
    const form = formIn(english, narration);
    assert.ok(form && !GENERIC.includes(form), `step ${step} is generic: ${headline}`);
    if (narration.args.internal) assert.doesNotMatch(form, PROGRAM_ONLY, `step ${step} is Node's own: ${headline}`);
    assert.doesNotMatch(`${headline} ${reason}`, /`…`|``| … /, `step ${step}`);
  }
}

const stdoutOf = (lines) => lines.map((line) => `${line}\n`).join('');

test('the line holds every folder once, and each has a valid scenario.json with its name as the id', () => {
  const folders = readdirSync(SCENARIOS, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  assert.deepEqual(stations.map(({ id }) => id).sort(), folders.map(({ name }) => name).sort());
  for (const { id, folder } of stations) {
    assert.equal(readScenarioFile(readFileSync(path.join(folder, 'scenario.json'), 'utf8')).id, id);
  }
});

test(`the line passes through all ${TOPICS} topics, in order`, () => {
  const topics = stations.map(({ scenario }) => scenario.topic);
  const changes = topics.filter((topic, index) => topic !== topics[index - 1]);
  assert.deepEqual(
    changes,
    Array.from({ length: TOPICS }, (_, index) => index + 1),
  );
});

// The real programs mostly wait for their timers, so a few run at once.
describe('scenarios', { concurrency: 3 }, () => {
  for (const { id, scenario, lesson } of stations) {
    for (const module of scenario.entry.endsWith('.mjs') ? ['esm'] : MODULE_KINDS) {
      test(`${id} as ${module} prints what the real runtime does, with a sentence for each step and a step for each note`, async (context) => {
        const program = lessonProgram(scenario, module);
        const { simulation, outcome } = await simulate(context, program);
        await (scenario.race ? assertRealRace(program, simulation) : assertReal(program, outcome));
        assertNarrated(simulation);
        if (module === lessonProgram(scenario).module && !scenario.race) {
          assert.equal(outcome.stdout, stdoutOf(lesson.prints));
        }

        const notes = anchorsOf(lesson, module).map(([name, anchor]) => ({ name, ...simulation.resolve(anchor) }));
        assert.notEqual(notes.length, 0);
        for (const { name, exact } of notes) assert.ok(exact, `the note "${name}" names no step`);
        assert.equal(new Set(notes.map(({ step }) => step)).size, notes.length, 'two notes share a step');
      });
    }

    test(`${id}: the experiment prints what the lesson states, here and on the real runtime`, async (context) => {
      const program = experimentProgram(scenario, lesson.experiment);
      assert.notDeepEqual(program, lessonProgram(scenario));
      const { simulation, outcome } = await simulate(context, program);
      assert.equal(outcome.stdout, stdoutOf(lesson.experiment.prints));
      await assertReal(program, outcome);
      assertNarrated(simulation);
    });
  }
});
