import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { generateProgram } from '../../../tools/differential/programs.js';
import { sourceOf } from '../../../tools/differential/source.js';
import { framesOf, run } from './programs.js';

const READY = ['script', 'nextTick', 'microtasks', 'timers', 'pending', 'poll', 'check', 'close'];

/** Ways to run some code later, or never. */
const WRAPPERS = [
  (body) => `process.nextTick(() => { ${body} });`,
  (body) => `queueMicrotask(() => { ${body} });`,
  (body) => `Promise.resolve().then(() => { ${body} });`,
  (body) => `Promise.reject(1).then(() => {}).catch(() => { ${body} }).finally(() => {});`,
  (body) => `Promise.resolve().then(() => Promise.resolve()).then(() => { ${body} });`,
  (body) => `Promise.all([1, new Promise((done) => setImmediate(done))]).then(() => { ${body} });`,
  (body) => `(async () => { await null; ${body} })().catch(() => {});`,
  (body) => `(async () => { for await (const _ of [1]) { ${body} } })().catch(() => {});`,
  (body) => `setTimeout(() => { ${body} }, 0);`,
  (body) => `setTimeout(() => { ${body} }, 7).unref();`,
  (body) => `setTimeout(() => { ${body} }, 3).refresh();`,
  (body) => `clearTimeout(setTimeout(() => { ${body} }, 2));`,
  (body) => `{ let runs = 0; const t = setInterval(() => { if (++runs === 2) clearInterval(t); ${body} }, 2); }`,
  (body) => `setImmediate(() => { ${body} });`,
  (body) => `clearImmediate(setImmediate(() => { ${body} }));`,
  (body) => `fs.stat('.', () => { ${body} });`,
  (body) => `fs.readFile('main.js', () => { ${body} });`,
  (body) => `[0].forEach(() => { ${body} });`,
  (body) => `setTimeout(() => { ${body} throw new Error('thrown'); }, 1);`,
];

function blocks(depth) {
  if (depth === 0) return fc.constant("console.log('leaf');");
  const statement = fc.tuple(fc.constantFrom(...WRAPPERS), blocks(depth - 1)).map(([wrap, body]) => wrap(body));
  return fc.array(statement, { minLength: 1, maxLength: depth }).map((statements) => statements.join('\n'));
}

const modules = fc.constantFrom('cjs', 'esm');

/** The differential fuzzer's programs add modules, streams and stores. */
const programs = fc.oneof(
  fc.record({ body: blocks(3), module: modules }),
  fc.record({ seed: fc.nat(), module: modules, runtime: fc.constantFrom('node22', 'node24', 'node18') }),
  fc.record({ seed: fc.nat(), module: fc.constant('cjs'), runtime: fc.constant('node10') }),
);

function start({ body, module, seed, runtime }) {
  if (body === undefined) {
    const program = generateProgram(seed, { module, size: 12, isRacy: true, major: Number(runtime.slice(4)) });
    return run('', { ...sourceOf(program), runtime });
  }
  const fs = module === 'esm' ? "import fs from 'node:fs';" : "const fs = require('node:fs');";
  return run(`${fs}\nprocess.on('uncaughtException', () => {});\n${body}`, { module });
}

/** Each callback that a frame shows, as `[id, place]`. */
function placements({ threads: [{ stack, places }] }) {
  const waiting = Object.entries(places).flatMap(([place, { chips }]) => chips.map(({ id }) => [id, place]));
  return [...waiting, ...stack.flatMap(({ chip }) => (chip ? [[chip.id, 'stack']] : []))];
}

test('a callback is in exactly one place at each step, and runs only after it was queued', async () => {
  const holds = async (program) => {
    const simulation = await start(program);
    assert.equal(simulation.result.ending.kind, 'exited');
    const journeys = new Map();
    const frames = framesOf(simulation);

    for (const frame of frames) {
      const shown = new Map(placements(frame));
      assert.equal(shown.size, placements(frame).length, `step ${frame.step} shows a callback twice`);
      for (const id of shown.keys()) if (!journeys.has(id)) journeys.set(id, simulation.journey(id).stops);
    }

    for (const [id, stops] of journeys) {
      stops.forEach(({ place }, index) => {
        if (place === 'stack') assert.ok(READY.includes(stops[index - 1]?.place), `callback ${id} ran unqueued`);
      });
      for (const frame of frames.slice(0, -1)) {
        const place = stops.findLast(({ step }) => step <= frame.step)?.place;
        const queue = frame.threads[0].places[place];
        if (queue && queue.count > queue.chips.length) continue;
        assert.equal(new Map(placements(frame)).get(id), place, `callback ${id} at step ${frame.step}`);
      }
    }
    simulation.dispose();
  };
  await fc.assert(fc.asyncProperty(programs, holds), { seed: 2, numRuns: 60 });
});

test('stepping back gives the frames that stepping forwards gave, and every anchor finds its step', async () => {
  const holds = async (program) => {
    const simulation = await start(program);
    for (const frame of framesOf(simulation).reverse()) {
      assert.deepEqual(simulation.frame(frame.step), frame);
      assert.deepEqual(simulation.resolve(simulation.anchor(frame.step)), { step: frame.step, exact: true });
    }
    simulation.dispose();
  };
  await fc.assert(fc.asyncProperty(programs, holds), { seed: 3, numRuns: 15 });
});
