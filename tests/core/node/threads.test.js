import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, test } from 'node:test';
import { findExpectations } from '../../../tools/corpus/runner.js';
import { textOf } from '../../../web/engine/result.ts';
import { narrate } from '../../../web/narration/index.ts';
import { framesOf, isFullyNarrated, run } from '../../web/engine/programs.js';
import { withWorker } from './thread-programs.js';

async function endingOf(source) {
  const simulation = await run(source, { trace: false });
  simulation.dispose();
  return simulation.result.ending;
}

describe('a flood ends in its limit', () => {
  const hold = (megabytes) => `globalThis.kept = new ArrayBuffer(${megabytes} << 20); setInterval(() => {}, 1e6);`;
  const cases = [
    ['threads', 'workers at once', withWorker('for (;;) start();', '')],
    ['threads', 'a fork bomb', "for (const n of [1, 2]) require('child_process').fork(__filename);"],
    ['threads', 'children one after another', "for (;;) require('child_process').execSync('true');"],
    ['ports', 'channels', 'for (;;) new MessageChannel();'],
    ['memory', 'workers that each stay under the limit', withWorker('start(); start(); start();', hold(100))],
    [
      'memory',
      'messages that nobody takes',
      'const { port1 } = new MessageChannel(); for (;;) port1.postMessage(new ArrayBuffer(1 << 24));',
    ],
    [
      'output',
      'a pipe that nobody reads',
      `require('child_process').spawn('node', ['-e', 'for (const b = Buffer.alloc(1e7);;) fs.writeSync(1, b)']);`,
    ],
  ];
  for (const [name, title, source] of cases) {
    test(title, async () => {
      const ending = await endingOf(source);
      assert.deepEqual([ending.kind, ending.name], ['limit', name]);
    });
  }

  test('but a worker gives its memory back when it ends', async () => {
    const source = withWorker(
      "let left = 3; const next = () => left-- && start().on('exit', next); next();",
      'globalThis.kept = new ArrayBuffer(100 << 20);',
    );
    assert.equal((await endingOf(source)).kind, 'exited');
  });
});

describe('what is not simulated is refused by name', () => {
  const cases = {
    'the command git': "exec('echo hi && git status')",
    'the command python3': "spawnSync('python3', ['x.py'])",
    'ls -lh': "spawn('ls', ['-lh'])",
    'node --inspect': "spawn('node', ['--inspect', 'x.js'])",
    'the shell syntax *.js': "exec('cat *.js')",
    'the shell syntax &': "exec('sleep 1 &')",
    'the shell syntax $(': 'exec(`echo "$(pwd)"`)',
  };
  for (const [name, call] of Object.entries(cases)) {
    test(name, async () => {
      const ending = await endingOf(`\nrequire('child_process').${call};`);
      assert.deepEqual([ending.kind, ending.name, ending.span.line], ['unsupported', name, 2]);
    });
  }
});

describe('a program that cannot end says so', () => {
  test('a worker that spins while its parent waits', async () => {
    assert.equal((await endingOf(withWorker('start();', 'while (true);'))).kind, 'spinning');
  });

  test('two threads that wait for each other', async () => {
    const source = withWorker(
      'start(); Atomics.wait(data, 0, 0);',
      'Atomics.wait(workerData, 0, 0);',
      'new Int32Array(new SharedArrayBuffer(4))',
    );
    assert.deepEqual(await endingOf(source), { kind: 'alive', idle: true, alive: { worker: 1 } });
  });
});

describe('the trace', () => {
  test('a message is one chip, from the line that posts it to the stack of the other thread', async () => {
    const frames = framesOf(
      await run(withWorker("start().on('message', () => {});", '\nparentPort.postMessage({ n: 1 });')),
    );
    const stops = frames.filter(({ move }) => move?.chip.label === '{ n: 1 }');
    assert.deepEqual(
      stops.map(({ thread, move }) => [thread, move.to]),
      [
        [0, 'poll'],
        [0, 'stack'],
        [0, undefined],
      ],
    );
    const [{ move, threads }] = stops;
    assert.deepEqual([move.chip.span.line, move.chip.parent], [5, threads[1].stack[0].chip.id]);
    assert.deepEqual(
      frames.at(-1).threads.map(({ kind, phase }) => [kind, phase]),
      [
        ['main', 'exit'],
        ['worker', 'ended'],
      ],
    );
  });

  test('tracing changes no case, and every step has a sentence with all of its arguments', async () => {
    const faults = new Set();
    for (const { testCase, runtime, outcomes } of findExpectations(
      path.join(import.meta.dirname, '../../corpus/threads'),
    )) {
      const { entry, source } = testCase;
      if (runtime !== 'node22' || !source.endsWith(entry)) continue;
      const simulation = await run('', { entry, files: { [entry]: readFileSync(source, 'utf8') } });
      const stdout = textOf(simulation.result, 'stdout').replace('main.js\\n', '');
      if (!outcomes.some((outcome) => outcome.stdout === stdout)) faults.add(`${entry} prints ${stdout}`);
      for (let step = 0; step < Math.min(simulation.result.steps, 250); step++) {
        const { narration } = simulation.frame(step);
        if (!isFullyNarrated(narration)) faults.add(`${narration.key}: ${narrate(narration).headline}`);
      }
      simulation.dispose();
    }
    assert.deepEqual([...faults], []);
  });
});
