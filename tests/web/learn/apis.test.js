import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { javascriptLanguage } from '@codemirror/lang-javascript';
import { EditorState } from '@codemirror/state';
import { loadBuiltSimulator } from '../../../tools/corpus/runner.js';
import { RUNTIMES } from '../../../web/formats/session.ts';
import { apisOf, exampleProgram, findApi, queueOf } from '../../../web/learn/apis/map.ts';
import { API_ROWS } from '../../../web/learn/apis/rows.ts';
import words from '../../../web/messages/en/api-map.ts';
import { callAt } from '../../../web/player/code/api-hover.ts';

const simulator = await loadBuiltSimulator();

/** The phase in which a queue is served, where the names differ. Ticks and microtasks here follow the script. */
const PHASES = { nextTick: 'script', microtasks: 'script', tasks: 'task', idle: 'idlePeriod' };

for (const runtime of RUNTIMES) {
  describe(`the map of ${runtime}`, () => {
    for (const api of apisOf(runtime)) {
      test(`${api.names[0]} goes by ${api.route.join(', ')}`, async (context) => {
        const simulation = simulator.start(exampleProgram(api, runtime));
        context.after(() => simulation.dispose());
        const { output, exitCode } = await simulation.run();
        const isAtOnce = queueOf(api) === 'script';
        assert.equal(exitCode, 0);
        assert.deepEqual(
          output.map(({ text }) => text),
          isAtOnce ? ['callback\n', 'end\n'] : ['end\n', 'callback\n'],
        );

        const { step, lane, phase } = output[isAtOnce ? 0 : 1];
        assert.equal(lane, api.route.at(-1));
        assert.equal(phase, PHASES[queueOf(api)] ?? queueOf(api));

        const moves = Array.from({ length: step }, (_, earlier) => simulation.frame(earlier).move);
        const places = moves.flatMap((move) => [move?.from, move?.to]);
        let from = 0;
        for (const place of api.route.slice(0, -1)) {
          from = places.indexOf(place, from) + 1;
          assert.ok(from > 0, `nothing passes through ${place}`);
        }
      });
    }
  });
}

test('each sentence of the map has one row', () => {
  const ids = Object.keys(words).flatMap((key) => /^api\.(.+)/.exec(key)?.[1] ?? []);
  assert.deepEqual(API_ROWS.map(({ id }) => id).sort(), ids.sort());
});

test('a call in the editor leads to its row, and other words to none', () => {
  const rowAt = (marked, runtime = 'node22') => {
    const state = EditorState.create({ doc: marked.replace('|', ''), extensions: javascriptLanguage });
    const found = callAt(state, marked.indexOf('|'), 1);
    return found && findApi(found.call, runtime)?.id;
  };
  const rows = {
    'set|Timeout(f)': 'setTimeout',
    'pro|cess.nextTick(f)': 'nextTick',
    'process\n  .next|Tick(f)': 'nextTick',
    'Promise.resolve()?.th|en(f)': 'then',
    'new Pro|mise(f)': 'executor',
    'async () => { aw|ait 1 }': 'await',
    'imp|ort("./a.js")': 'import',
    'fs.read|File(a, f)': 'fs',
    'fs.promises.read|File(a)': 'fsPromise',
    'fs.readFile|Sync(a)': 'sync',
    'timers.set|Timeout(1)': 'timerPromise',
    'Promise.res|olve().then(f)': undefined,
    'imp|ort a from "./a.js"': undefined,
    '// set|Timeout(f)': undefined,
    '"set|Timeout(f)"': undefined,
    'f(set|Timeout)': undefined,
    '/a/.ex|ec(b)': undefined,
    'requestAnimation|Frame(f)': undefined,
  };
  assert.deepEqual(Object.fromEntries(Object.keys(rows).map((marked) => [marked, rowAt(marked)])), rows);
  assert.equal(rowAt('requestAnimation|Frame(f)', 'browser'), 'animationFrame');
  assert.equal(rowAt('set|Immediate(f)', 'browser'), undefined);
});
