import assert from 'node:assert/strict';
import { test } from 'node:test';
import { textOf } from '../../../web/engine/result.ts';
import { framesOf, headlinesOf, printing, PUZZLE, run } from './programs.js';

const stackAt = (frame) => frame.threads[0].stack.map(({ name }) => name);
const labelsIn = (frame, place) => frame.threads[0].places[place]?.chips.map(({ label }) => label) ?? [];
const withKey = (simulation, key) => framesOf(simulation).filter(({ narration }) => narration.key === key);
const routeOf = (simulation, label) =>
  framesOf(simulation)
    .filter(({ move }) => move?.chip.label === label)
    .map(({ move }) => move.to);

test('a chip is named for its function, or for what a short anonymous one does', async () => {
  const simulation = await run(`
    process.nextTick(function named() {});
    process.nextTick(() => console.log('tick'));
    process.nextTick(function bound() {}.bind(null));
    process.nextTick(() => {
      // A comment says less than the code.
      first();
      function first() {}
    });
    console.log('end');`);
  assert.deepEqual(labelsIn(printing(simulation, 'end'), 'nextTick'), ['named', "log('tick')", 'bound', 'first() …']);
});

test('the call that schedules a callback is on the stack for that step, and its line is lit', async () => {
  const frame = framesOf(await run(PUZZLE)).find(({ move }) => move?.to === 'nextTick');
  assert.deepEqual(stackAt(frame), ['main.js', 'process.nextTick']);
  assert.equal(frame.span.line, 4);
  assert.deepEqual(frame.threads[0].alive, { timer: 1 });
});

test('a timer waits, falls due, runs and is gone', async () => {
  assert.deepEqual(routeOf(await run(PUZZLE), "log('timeout')"), ['timerList', 'timers', 'stack', undefined]);
});

test('a reaction waits on its promise, and joins the microtasks when that settles', async () => {
  const simulation = await run(`new Promise((resolve) => setTimeout(resolve, 5)).then(function later() {});`);
  assert.deepEqual(routeOf(simulation, 'later'), ['promises', 'microtasks', 'stack', undefined]);
});

test('a handler for the other outcome is said to be skipped', async () => {
  const simulation = await run(`Promise.reject(1).then(function skipped() {}).catch(function caught() {});`);
  assert.deepEqual(
    withKey(simulation, 'passOn').map(({ move }) => move.chip.label),
    ['skipped'],
  );
});

test('an async function leaves the stack at await, and comes back as a microtask', async () => {
  const simulation = await run(
    `async function load() { await 1; console.log('after'); }\nload();\nconsole.log('end');`,
  );
  assert.deepEqual(labelsIn(printing(simulation, 'end'), 'microtasks'), ['load']);
  assert.deepEqual(stackAt(printing(simulation, 'end')), ['main.js', 'console.log']);
  assert.deepEqual(stackAt(printing(simulation, 'after')), ['load', 'console.log']);
});

test('the frames of a library are folded into the call that the program made', async () => {
  const simulation = await run(`
    const bus = new (require('events'))();
    bus.on('x', function listener() { [1].forEach(function each() { console.log('in'); }); });
    bus.emit('x');`);
  assert.deepEqual(stackAt(printing(simulation, 'in')).slice(0, 3), ['main.js', 'bus.emit', 'listener']);
  assert.deepEqual(stackAt(printing(simulation, 'in')).slice(4), ['each', 'console.log']);
});

test('every trip of readFile goes by the name of its callback', async () => {
  const simulation = await run(
    `const fs = require('fs');\nfs.readFile(__filename, function onRead() { console.log('read'); });`,
  );
  const trips = framesOf(simulation).filter(({ move }) => move?.to === 'pool');
  assert.deepEqual(
    trips.map(({ move: { chip } }) => `${chip.api} ${chip.label} ${chip.detail}:${chip.span.line}`),
    ['open', 'fstat', 'read', 'close'].map((trip) => `fs.readFile onRead ${trip}:2`),
  );
  assert.deepEqual(stackAt(printing(simulation, 'read')), ['onRead', 'console.log']);
});

for (const wait of ['while (Date.now() < end) {}', 'while (Date.now() < end) turns++;', 'while (now() < end);']) {
  test(`\`${wait}\` is one blocked step`, async () => {
    const simulation = await run(
      `let turns = 0;\nconst now = () => Date.now();\nconst end = Date.now() + 100;\n${wait}\nturns = 0;`,
    );
    const [blocked, ...others] = withKey(simulation, 'blocked');
    assert.equal(others.length, 0);
    assert.ok(Math.abs(blocked.narration.args.ms - 100) < 2);
    assert.ok(simulation.result.steps < 16);
  });
}

test('a long computation leaves room for the steps after it, with its stack intact', async () => {
  const simulation = await run(`
    const fib = (n) => (n < 2 ? n : fib(n - 1) + fib(n - 2));
    const down = (n) => (n === 0 ? console.log('deep') : down(n - 1));
    fib(20);
    down(100);
    console.log('end');`);
  assert.ok(simulation.result.steps < 400);
  assert.equal(printing(simulation, 'deep').threads[0].depth, 103);
  assert.equal(stackAt(printing(simulation, 'deep'))[0], 'main.js');
  assert.deepEqual(stackAt(printing(simulation, 'end')), ['main.js', 'console.log']);
});

test('variables are those of the step, and no getter runs for them', async () => {
  const simulation = await run(`
    const user = { name: 'Ana', get age() { console.log('getter'); } };
    let count = 1;
    setTimeout(function later(list) { count++; console.log('in'); }, 1, [1, 'two']);
    console.log('out');`);
  const at = async (text) => (await simulation.variables(printing(simulation, text).step)).map(Object.values);
  assert.deepEqual(await at('out'), [
    ['user', "{ name: 'Ana', age }", 'module'],
    ['count', '1', 'module'],
  ]);
  assert.deepEqual(await at('in'), [
    ['list', "[1, 'two']", 'local'],
    ['user', "{ name: 'Ana', age }", 'module'],
    ['count', '2', 'module'],
  ]);
});

test('the causes of a line lead from the script to it', async () => {
  const simulation = await run(
    `setImmediate(function outer() { process.nextTick(function inner() { console.log('x'); }); });`,
  );
  const causes = simulation.causes(printing(simulation, 'x').step);
  assert.deepEqual(
    causes.map(({ chip, stops }) => `${chip.label} ${stops.at(-1).rule}`),
    ['main.js script', 'outer immediate', 'inner tick'],
  );
});

test('an anchor names the same event in another module kind', async () => {
  const [cjs, esm] = [await run(PUZZLE), await run(PUZZLE, { module: 'esm' })];
  const anchor = cjs.anchor(printing(cjs, 'tick').step);
  assert.deepEqual(esm.resolve(anchor), { step: printing(esm, 'tick').step, exact: true });
});

test('tracing changes neither the output nor the clock', async () => {
  const source = `
    let sum = 0;
    for (let i = 0; i < 5000; i++) sum += i;
    setTimeout(() => console.log({ sum }, performance.now()), 3);`;
  const [on, off] = [await run(source), await run(source, { trace: false })];
  assert.equal(textOf(on.result, 'stdout'), textOf(off.result, 'stdout'));
  assert.equal(off.result.steps, 0);
});

test('an importer waits for its dependency’s top-level await, and is not said to be done', async () => {
  const files = { 'slow.mjs': 'await new Promise(setImmediate);' };
  const headlines = headlinesOf(await run("import './slow.mjs';\nconsole.log('main');", { files }));
  const aboutMain = headlines.filter((headline) => headline.includes('`main.js`'));
  assert.deepEqual(aboutMain.slice(1), [
    '`main.js` waits for a top-level `await`, and the stack is empty.',
    'The top level of `main.js` runs.',
    '`main.js` has run.',
  ]);
  assert.ok(headlines.includes('`finish slow.mjs` runs from the microtask queue.'));
});
