// The outcome search on programs with workers and children.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { textOf } from '../../../web/engine/result.ts';
import { inputOf, run, simulator } from '../../web/engine/programs.js';
import { withChild, withWorker } from '../node/thread-programs.js';

async function search(source, options = { budget: 120_000_000 }) {
  const simulation = simulator.start(inputOf(source));
  return simulation.outcomes(options).finally(() => simulation.dispose());
}

const outputsOf = ({ outcomes }) => outcomes.map(({ stdout }) => stdout.trimEnd()).sort();

test('one worker that answers has one outcome', async () => {
  const found = await search(
    withWorker(
      "start().on('message', console.log).postMessage(2);",
      "parentPort.once('message', (n) => parentPort.postMessage(n * 2));",
    ),
  );
  assert.deepEqual([found.complete, outputsOf(found)], [true, ['4']]);
});

test('updates that Node can lose in shared memory are not called guaranteed', async () => {
  const main = "let left = 2; for (const n of [1, 2]) start().on('exit', () => --left || console.log(data[0]));";
  const found = await search(
    withWorker(main, 'for (let n = 0; n < 100; n++) workerData[0]++;', 'new Int32Array(new SharedArrayBuffer(4))'),
    { budget: 60_000_000 },
  );
  assert.deepEqual([found.verdict, found.complete, found.shortfall], ['unknown', false, 'shared']);
});

// Node 22 has printed each of these outputs. For `a|b|c` the child had to stall between its writes.
describe('a race is found, and each outcome replays, when threads meet through', () => {
  const afterBoth = (action) =>
    `let left = 2; for (const name of 'ab') start(name).on('exit', () => --left || ${action});`;
  const races = {
    messages: [
      withWorker(
        "for (const name of 'ab') start().on('message', () => console.log(name));",
        'parentPort.postMessage(1);',
      ),
      ['a\nb', 'b\na'],
    ],
    stdout: [withChild("for (const name of 'ab') start(name, 'inherit');", 'console.log(name);'), ['a\nb', 'b\na']],
    'a file that both append to': [
      withChild(afterBoth("console.log(fs.readFileSync('log', 'utf8'))"), "fs.appendFileSync('log', name);"),
      ['ab', 'ba'],
    ],
    'a file that both update': [
      withChild(
        `fs.writeFileSync('count', '0'); ${afterBoth("console.log(fs.readFileSync('count', 'utf8'))")}`,
        "fs.writeFileSync('count', String(Number(fs.readFileSync('count', 'utf8')) + 1));",
      ),
      ['1', '2'],
    ],
    'a file that a timer looks for': [
      withChild("start('a'); setTimeout(() => console.log(fs.existsSync('flag')), 150);", "fs.mkdirSync('flag');"),
      ['false', 'true'],
    ],
    'a socket that a timer connects to': [
      withChild(
        `const child = start('a');
         const say = (word) => function () { console.log(word); this.destroy(); child.kill(); };
         setTimeout(() => require('net').connect('door').on('connect', say('up')).on('error', say('down')), 150);`,
        "require('net').createServer().listen('door');",
      ),
      ['down', 'up'],
    ],
    'a signal that may come before its listener': [
      withChild(
        "const child = start('a').on('exit', (code, signal) => console.log(code, signal)); setTimeout(() => child.kill(), 150);",
        "process.on('SIGTERM', () => process.exit(3)); setTimeout(() => {}, 5000);",
      ),
      ['3 null', 'null SIGTERM'],
    ],
    'a pipe, which joins writes': [
      withChild(
        `const chunks = [];
         start('a', 'pipe').stdout.on('data', (chunk) => chunks.push(chunk)).on('end', () => console.log(chunks.join('|')));`,
        "for (const letter of 'abc') process.stdout.write(letter);",
      ),
      ['abc', 'ab|c', 'a|bc', 'a|b|c'],
    ],
  };
  for (const [medium, [source, expected]] of Object.entries(races)) {
    test(medium, async () => {
      const found = await search(source, {});
      assert.deepEqual([found.verdict, outputsOf(found)], ['race', expected]);
      for (const { choices, stdout } of found.outcomes)
        assert.equal(textOf((await run(source, { choices })).result, 'stdout'), stdout);
    });
  }
});

describe('merging the turns of two threads loses no output', () => {
  const programs = {
    'messages against immediates': `
      if (process.send) for (const text of 'ab') process.send(text);
      else require('child_process').fork(__filename).on('message', (text) => {
        console.log(text);
        setImmediate(() => console.log('after', text));
      });`,
    'a file against online': withWorker(
      "start().on('online', () => console.log(require('fs').existsSync('flag')));",
      "require('fs').mkdirSync('flag');",
    ),
    'a file against a pipe': withChild(
      "start('a', 'pipe').stdout.on('data', (chunk) => console.log(`${chunk}`, fs.existsSync('flag')));",
      "process.stdout.write('a'); fs.mkdirSync('flag'); process.stdout.write('b');",
    ),
    'a shared stdout against a timer': withChild(
      "start('a', 'inherit'); setTimeout(() => { console.log('c'); console.log('d'); }, 50);",
      "console.log('a'); setImmediate(() => console.log('b'));",
    ),
  };
  for (const [title, source] of Object.entries(programs)) {
    test(title, async () => {
      const merged = await search(source, { budget: 3e9 });
      const exhaustive = await search(source, { budget: 3e9, merges: false });
      assert.deepEqual([merged.complete, exhaustive.complete], [true, true]);
      assert.deepEqual(outputsOf(merged), outputsOf(exhaustive));
    });
  }
});
