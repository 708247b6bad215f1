import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, test } from 'node:test';
import { findExpectations, loadBuiltSimulator } from '../../../tools/corpus/runner.js';
import { generateProgram } from '../../../tools/differential/programs.js';
import { sourceOf } from '../../../tools/differential/source.js';
import { textOf } from '../../../web/engine/result.ts';

const simulator = await loadBuiltSimulator();
const script = (source) => ({ entry: 'main.js', files: { 'main.js': source } });
const outputsOf = ({ outcomes }) => outcomes.map(({ stdout, exit }) => `${stdout}${exit}`).sort();

async function using(input, action) {
  const simulation = simulator.start(input);
  try {
    return await action(simulation);
  } finally {
    simulation.dispose();
  }
}
const search = (input, options) => using(input, (simulation) => simulation.outcomes(options));
const replay = (input, choices) => using({ ...input, choices, trace: false }, (simulation) => simulation.run());

const TIMEOUT_AND_IMMEDIATE = "setTimeout(() => console.log('timeout')); setImmediate(() => console.log('immediate'));";

describe('every outcome that real Node gave for a race is listed', () => {
  for (const { name, testCase, runtime, outcomes } of findExpectations(
    path.join(import.meta.dirname, '../../corpus/races'),
  )) {
    test(name, async () => {
      const { entry, source } = testCase;
      const found = await search({ entry, runtime, files: { [entry]: readFileSync(source, 'utf8') } });
      assert.deepEqual([found.verdict, found.complete], ['race', true]);
      assert.deepEqual(
        outputsOf({ outcomes }).filter((output) => !outputsOf(found).includes(output)),
        [],
      );
    });
  }
});

describe('the verdict', () => {
  const timers = (...delays) =>
    delays.map((delay) => `setTimeout(() => console.log('after ${delay}'), ${delay});`).join('');
  const cases = [
    ['guaranteed', 'ticks and promises', "process.nextTick(console.log, 'a'); Promise.resolve('b').then(console.log);"],
    [
      'guaranteed',
      'a timeout and an immediate in an I/O callback',
      `require('fs').readFile(__filename, () => { ${TIMEOUT_AND_IMMEDIATE} });`,
    ],
    ['guaranteed', 'a short timer set before a long one', timers(10, 50)],
    [
      'guaranteed',
      'a printed reading of the clock',
      'const start = Date.now(); setTimeout(() => console.log(Date.now() - start), 9); setImmediate(() => {});',
    ],
    ['guaranteed', 'a race that nothing prints', "setTimeout(() => {}); setImmediate(() => console.log('only'));"],
    ['timing', 'a long timer set before a short one', timers(50, 10)],
    [
      'timing',
      'a test of the clock',
      "const start = Date.now(); setImmediate(() => console.log(Date.now() - start < 500 ? 'soon' : 'late'));",
    ],
    ['unknown', 'a rare random event', "console.log(Math.random() < 1e-9 ? 'rare' : 'common');"],
    ['unknown', 'an endless interval', 'setInterval(() => {}, 5);'],
  ];
  for (const [verdict, what, source] of cases) {
    test(`is ${verdict} for ${what}`, async () => {
      const found = await search(script(source), { budget: 20_000_000 });
      assert.deepEqual([found.verdict, found.complete], [verdict, verdict !== 'unknown']);
      assert.ok(found.outcomes.length <= 1);
    });
  }

  test('follows the jitter', async () => {
    assert.equal((await search(script(timers(50, 10)), { jitter: 45 })).verdict, 'race');
  });

  test('is race for random delays, for a race of reads awaited later, and for a read beside a write', async () => {
    for (const source of [
      "for (const name of 'ab') setTimeout(console.log, Math.random() * 1000, name);",
      `const { readFile } = require('fs/promises');
       const first = Promise.race([readFile(__filename), readFile(__filename, 'utf8')]);
       setTimeout(async () => console.log(typeof (await first)), 500);`,
      `const fs = require('fs');
       fs.writeFileSync('data', 'old');
       fs.writeFile('data', 'new', () => {});
       fs.readFile('data', 'utf8', (error, text) => setTimeout(console.log, 500, text));`,
    ]) {
      assert.equal((await search(script(source))).verdict, 'race', source);
    }
  });

  test('is an incomplete race for thirty independent reads', async () => {
    const found = await search(
      script("for (let i = 0; i < 30; i++) require('fs').readFile(__filename, () => console.log(i));"),
    );
    assert.deepEqual([found.verdict, found.complete], ['race', false]);
  });
});

/** A program that asks its own server once, and prints `expression` of the `response`. */
const exchange = (expression) => `const http = require('http');
  const server = http.createServer((request, response) => response.end()).listen(0, () => {
    http.get({ port: server.address().port, agent: false }, (response) => {
      console.log(${expression});
      response.resume();
      server.close();
    });
  });`;
/** A program that writes two files, and prints `expression` of their stats. */
const stats = (expression) => `const fs = require('fs');
  const [first, second] = ['a', 'b'].map((name) => (fs.writeFileSync(name, name), fs.statSync(name)));
  console.log(${expression});`;

describe('guaranteed is withheld from', () => {
  const later = (expression) => `const start = performance.now(); setTimeout(() => console.log(${expression}), 10);`;
  const READ = "const fs = require('fs'); fs.writeFileSync('data', 'old');";
  const cases = [
    ['a test of a single reading', "console.log(Date.now() % 2 ? 'odd' : 'even');", 'timing'],
    ['a test of the hour', "console.log(new Date().getHours() < 12 ? 'am' : 'pm');", 'timing'],
    ['a test that prints a number', later('performance.now() - start > 12 ? 1 : 0'), 'timing'],
    ['a test with a wide margin', later("performance.now() - start > 60_000 ? 'slow' : 'fine'"), 'timing'],
    [
      'a test after many readings',
      `for (let i = 0; i < 20; i++) setImmediate(Date.now); ${later('performance.now() - start > 900')}`,
      'timing',
    ],
    ['a timer that may seem early', later('performance.now() - start >= 10'), 'timing'],
    ['the port of a server', exchange('server.address().port'), 'race'],
    ['the port of a client', exchange('response.socket.localPort'), 'race'],
    ['the name of a temporary directory', "console.log(require('fs').mkdtempSync('tmp'));", 'race'],
    ['memory figures', 'console.log(process.memoryUsage().heapUsed);', 'race'],
    [
      'the order of opendir',
      `const fs = require('fs');
       for (const name of 'ab') fs.mkdirSync('folder/' + name, { recursive: true });
       console.log(fs.opendirSync('folder').readSync().name);`,
      'race',
    ],
    ['two writes to stdout on the pool', "for (const text of 'ab') require('fs').write(1, text, () => {});", 'race'],
    ['a write on the pool against a log', "require('fs').write(1, 'a', () => {}); console.log('b');", 'race'],
    [
      'a look at a file right after asking for it',
      "const fs = require('fs'); fs.mkdir('folder', () => {}); console.log(fs.existsSync('folder'));",
      'race',
    ],
    ['a Date header', exchange('response.headers.date'), 'timing'],
    ['file times that may be equal', stats('second.mtimeMs > first.mtimeMs'), 'timing'],
    ['file times that may be far apart', stats('second.mtime - first.mtime < 500'), 'timing'],
    [
      'a test of the delay of the loop',
      `const delays = require('perf_hooks').monitorEventLoopDelay(); delays.enable();
       setTimeout(() => console.log(delays.max > 50e6), 100);`,
      'timing',
    ],
    [
      'a weak reference',
      'const weak = new WeakRef({}); setTimeout(() => console.log(!weak.deref()), 20_000);',
      'unknown',
    ],
    [
      'a read that a late abort could still interrupt',
      `${READ} fs.readFile('data', { signal: AbortSignal.timeout(500) }, (error) => console.log(!error));`,
      'timing',
    ],
    [
      'a read of a file that is changed much later',
      `${READ} fs.readFile('data', 'utf8', (_, text) => console.log(text)); setTimeout(fs.writeFileSync, 500, 'data', 'new');`,
      'timing',
    ],
    [
      'callbacks that only show their order in the request that they make',
      `${READ} const order = [];
       for (const name of 'ab') fs.stat('.', () => fs.stat((order.push(name), '.'), () => {}));
       process.on('exit', () => console.log(order));`,
      'race',
    ],
  ];
  for (const [what, source, verdict] of cases) {
    test(what, async () => assert.equal((await search(script(source))).verdict, verdict));
  }
});

describe('guaranteed is kept by', () => {
  const cases = [
    ['a port and a Date header that are only used', exchange("server.address().port > 0, 'date' in response.headers")],
    ['file times in the order of their writes', stats('first.size, second.mtimeMs >= first.mtimeMs')],
    [
      'writes to stdout that follow each other through the pool',
      "const { write } = require('fs'); write(1, 'a', () => write(1, 'b', () => console.log('c')));",
    ],
    ['a temporary directory that is only used', "console.log(require('fs').mkdtempSync('tmp').length);"],
  ];
  for (const [what, source] of cases) {
    test(what, async () => assert.equal((await search(script(source))).verdict, 'guaranteed'));
  }
});

test('printed readings of the clock make no race, and hide none', async () => {
  const reads = "Promise.all([0, 1].map(() => require('fs').promises.readFile(__filename)))";
  for (const source of [
    `console.time('reads'); ${reads}.then(() => console.timeEnd('reads'));`,
    `const sleep = (delay) => new Promise((resolve) => setTimeout(resolve, delay));
     Promise.all([sleep(101), sleep(100)]).then(() => console.log(performance.now() - 101));`,
  ]) {
    const { verdict, caveats } = await search(script(source));
    assert.deepEqual([verdict, caveats], ['guaranteed', ['readings']], source);
  }
  const counted = `let turns = 0; const turn = () => ++turns < 3 && setImmediate(turn); turn();
    setTimeout(() => console.log(turns, performance.now()));`;
  const { outcomes } = await search(script(counted));
  assert.deepEqual(outcomes.map(({ stdout }) => stdout[0]).sort(), ['1', '2', '3']);
});

test('a race that only shows on stderr is named beside the verdict', async () => {
  const { verdict, caveats } = await search(
    script("setTimeout(console.error, 0, 'a'); setImmediate(console.log, 'b');"),
  );
  assert.deepEqual([verdict, caveats], ['guaranteed', ['stderr']]);
});

test('three reads side by side are searched to the end', async () => {
  const reads = (then) => `const fs = require('fs'); fs.writeFileSync('data', 'text');
    Promise.all([1, 2, 3].map((n) => fs.promises.readFile('data').then(${then}))).then(() => console.log('all'));`;
  const summary = async (source) => {
    const { verdict, complete, outcomes } = await search(script(source));
    return [verdict, complete, outcomes.length];
  };
  assert.deepEqual(await summary(reads('String')), ['guaranteed', true, 1]);
  assert.deepEqual(await summary(`${reads('String')} setTimeout(console.log, 500, 'late');`), ['timing', true, 1]);
  assert.deepEqual(await summary(reads('() => console.log(n)')), ['race', true, 6]);
});

test('a read may still be under way after a long callback', async () => {
  const input = script(`require('fs').readFile(__filename, () => console.log('read'));
    setTimeout(() => {
      for (const start = Date.now(); Date.now() - start < 50; );
      setImmediate(console.log, 'immediate');
      setTimeout(console.log, 1, 'timer');
    }, 2);`);
  const merged = outputsOf(await search(input));
  assert.ok(merged.includes('immediate\ntimer\nread\n0'));
  assert.deepEqual(merged, outputsOf(await search(input, { merges: false, budget: 3e9 })));
});

test('only the lines that can move are marked', async () => {
  const { outcomes } = await search(script(`${TIMEOUT_AND_IMMEDIATE} setTimeout(console.log, 900, 'last');`));
  assert.deepEqual(
    outcomes.map(({ movable }) => movable),
    [
      [0, 1],
      [0, 1],
    ],
  );
});

test('the output that a stall gives can be replayed', async () => {
  const input = script("setTimeout(console.log, 50, 'long'); setTimeout(console.log, 10, 'short');");
  const { stalled } = await search(input);
  assert.equal(textOf(await replay(input, stalled.choices), 'stdout'), 'long\nshort\n');
});

test('stored choices name a decision by its position, and say when it is gone', async () => {
  const input = script(TIMEOUT_AND_IMMEDIATE);
  const timerFirst = await replay(input, 't1.1.0-1.1.0');
  assert.deepEqual([textOf(timerFirst, 'stdout'), timerFirst.staleChoices], ['timeout\nimmediate\n', undefined]);
  assert.equal((await replay(input, 't7.1.0-7.1.0')).staleChoices, true);
  for (const malformed of ['t1.1', 'x', '0_', 'r', 't1.1.0-1.1.0 ', 's99999999999']) {
    assert.equal((await replay(input, malformed)).ending.kind, 'unsupported', malformed);
  }
});

test('on generated programs, each outcome replays, and merging loses none', async () => {
  let compared = 0;
  for (let seed = 1; seed <= 60; seed++) {
    const input = sourceOf(generateProgram(seed, { module: seed % 2 ? 'cjs' : 'esm', size: 4, isRacy: true }));
    const merged = await search(input, { budget: 100_000_000 });
    for (const { stdout, exit, choices } of merged.outcomes) {
      const result = await replay(input, choices);
      assert.deepEqual([textOf(result, 'stdout'), result.exitCode], [stdout, exit], `seed ${seed}, ${choices}`);
    }
    const exhaustive = await search(input, { budget: 100_000_000, merges: false });
    if (!exhaustive.complete) continue;
    assert.deepEqual(outputsOf(merged), outputsOf(exhaustive), `seed ${seed}`);
    compared += Number(exhaustive.verdict === 'race');
  }
  assert.ok(compared >= 10, `only ${compared} races were small enough to compare`);
});
