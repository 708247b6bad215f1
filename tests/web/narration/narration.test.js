import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import * as englishParts from '../../../web/narration/en/index.ts';
import { describeEnding, english, loadNarration, narrate } from '../../../web/narration/index.ts';
import { traceJson, traceText } from '../../../web/narration/transcript.ts';
import { framesOf, headlinesOf, isFullyNarrated, PUZZLE, run } from '../engine/programs.js';

const repository = new URL('../../../', import.meta.url);

/** The names in one of the core's tables. */
function namesIn(table) {
  const vocabulary = readFileSync(new URL('core/trace/vocabulary.hpp', repository), 'utf8');
  const [rows] = vocabulary.match(new RegExp(`#define LOOPLINE_${table}\\(X\\)[^]*?\\n\\n`));
  return [...rows.matchAll(/X\(\w+, "([^"]+)"/g)].map(([, name]) => name);
}

test('every message and rule of the core has a sentence', () => {
  const rules = namesIn('RULES').filter((rule) => rule !== 'usual');
  const keys = [...namesIn('MESSAGES'), ...rules.map((rule) => `start.${rule}`)];
  assert.ok(keys.length > 40);
  assert.deepEqual(
    keys.filter((key) => !(key in english)),
    [],
  );
});

test('no two files of sentences share a key', () => {
  assert.equal(Object.values(englishParts).flatMap(Object.keys).length, Object.keys(english).length);
});

test('every step of the corpus has a sentence, with all of its arguments', async () => {
  const faults = new Set();
  for (const group of ['promises', 'loop', 'errors', 'io']) {
    const folder = new URL(`tests/corpus/${group}/`, repository);
    for (const entry of readdirSync(folder).filter((name) => /\.[cm]js$/.test(name))) {
      const simulation = await run('', { entry, files: { [entry]: readFileSync(new URL(entry, folder), 'utf8') } });
      for (let step = 0; step < Math.min(simulation.result.steps, 150); step++) {
        const { narration } = simulation.frame(step);
        if (!isFullyNarrated(narration)) faults.add(`${narration.key}: ${narrate(narration).headline}`);
      }
      simulation.dispose();
    }
  }
  assert.deepEqual([...faults], []);
});

test('the classic puzzle says why the tick and the promise swap in an ES module', async () => {
  const reasonFor = async (module, label) => {
    const frames = framesOf(await run(PUZZLE, { module }));
    return narrate(frames.find(({ kind, move }) => kind === 'start' && move.chip.label === label).narration).reason;
  };
  assert.match(await reasonFor('cjs', "log('tick')"), /ticks go first/);
  assert.match(await reasonFor('esm', "log('promise')"), /ES module’s top level runs inside a microtask/);
  assert.match(await reasonFor('esm', "log('tick')"), /queued while microtasks were running/);
});

test('the trips of one call are told as such, and its callback is done only when it has run', async () => {
  const headlines = headlinesOf(await run("require('fs').readFile(__filename, function onRead() {});"));
  assert.deepEqual(
    headlines.filter((headline) => /goes back|collects|^`onRead` is done/.test(headline)),
    [
      'Node collects the result of `open` for `readFile`.',
      '`readFile` goes back to the pool for `fstat`.',
      'Node collects the result of `fstat` for `readFile`.',
      '`readFile` goes back to the pool for `read`.',
      'Node collects the result of `read` for `readFile`.',
      '`readFile` goes back to the pool for `close`.',
      '`onRead` is done, and the stack is empty.',
    ],
  );
});

test('a name lookup, a module that Node 18 reads and a function that a call returns are each named', async () => {
  const tells = async (headline, ...program) =>
    assert.ok(headlinesOf(await run(...program)).includes(headline), headline);
  await tells('The name lookup of `fetch` is over.', "fetch('http://localhost:3000').catch(() => {});");
  await tells('`import` hands `open` to pool thread 1.', '', { runtime: 'node18', module: 'esm' });
  await tells('`promisify(...)` starts a 5 ms timer of its own.', "require('util').promisify(setTimeout)(5);");
});

test('a tick on Node 10 is not promised a turn right after its callback', async () => {
  const frames = framesOf(await run('setImmediate(() => process.nextTick(() => {}));', { runtime: 'node10' }));
  const { narration } = frames.find((frame) => frame.narration.key === 'schedule.nextTick');
  assert.match(narrate(narration).reason, /Node 10 first finishes any batch/);
});

test("the program's own text cannot break out of the code in a sentence", () => {
  const { headline } = narrate({ key: 'output.stdout', args: { text: '`{line}` $&' } });
  assert.equal(headline, 'The program prints `ˋ{line}ˋ $&`.');
});

test('a translation falls back to English for what it lacks', async () => {
  const french = { cancel: ['`{callback}` est annulé.', ''] };
  assert.equal(narrate({ key: 'cancel', args: { callback: 'f' } }, french).headline, '`f` est annulé.');
  assert.equal(narrate({ key: 'paint', args: {} }, french).headline, 'The page is painted.');
  assert.equal(await loadNarration('constructor'), english);
});

test('a fraction is written as its language writes it', async () => {
  const sleep = { key: 'poll.waitsForTimer', args: { ms: 0.64 } };
  assert.match(narrate(sleep).headline, / 0\.6 ms/);
  for (const language of ['fr-CA', 'ro', 'id'])
    assert.match(narrate(sleep, await loadNarration(language)).headline, / 0,6 ms/);
});

test('an ending says what never ran, or what keeps the program alive', () => {
  const neverRan = [{ label: 'late', api: 'setTimeout' }];
  assert.match(describeEnding({ kind: 'starved', by: 'nextTick', neverRan }).reason, /never run: `late`\.$/);
  const alive = { kind: 'alive', idle: true, alive: { timer: 2, server: 1 } };
  assert.match(describeEnding(alive).reason, /kept alive by 2 timers, a listening server\.$/);
});

test('a transcript has every step, as text and as versioned JSON', async () => {
  const simulation = await run(PUZZLE);
  const { version, steps, output } = JSON.parse([...traceJson(simulation)].join(''));
  assert.equal(version, 1);
  assert.equal(steps.length, simulation.result.steps);
  assert.equal(steps[output[2].step].headline, 'The program prints `tick`.');
  assert.match(
    [...traceText(simulation)].join(''),
    /main\.js:4 +`process\.nextTick` puts `log\('tick'\)` in the nextTick queue/,
  );
});
