import assert from 'node:assert/strict';
import { test } from 'node:test';
import { textOf } from '../../../web/engine/index.ts';
import { connect } from './local-worker.js';
import { inputOf, PUZZLE, simulator } from './programs.js';

const ENDLESS = inputOf('for (let i = 0; ; i++) Math.sqrt(i);', { budget: 1e12 });

test('a short run is answered while a long one shares the worker, and the long one can be stopped', async () => {
  const { engine, workers } = connect();
  const stop = new AbortController();
  const { promise: progressed, resolve: onProgress } = Promise.withResolvers();
  const long = engine.run(ENDLESS, { stop: stop.signal, onProgress });
  assert.ok((await progressed).work > 0);

  const short = await engine.run(inputOf(PUZZLE));
  assert.equal(textOf(short.result, 'stdout'), 'start\nend\ntick\npromise\ntimeout\n');
  stop.abort();
  assert.equal((await long).result.ending.kind, 'computing');
  assert.equal((await (await long).frame(0)).kind, 'start');
  assert.equal(workers.length, 1);
});

test('an abandoned run rejects with the reason', async () => {
  const abandon = new AbortController();
  const run = connect().engine.run(ENDLESS, { signal: abandon.signal, onProgress: () => abandon.abort('edited') });
  await assert.rejects(run, (reason) => reason === 'edited');
});

test('keepGoing takes a run past its budget', async () => {
  const source = 'let sum = 0; for (let i = 0; i < 1e4; i++) sum += i; console.log(sum);';
  const run = await connect().engine.run(inputOf(source, { budget: 5000 }));
  assert.equal(run.result.ending.kind, 'computing');
  assert.equal(textOf(await run.keepGoing(), 'stdout'), '49995000\n');
});

test('when the worker dies, open requests fail and a run comes back in a new one', async () => {
  const { engine, workers } = connect();
  const run = await engine.run(inputOf(PUZZLE));
  const frame = await run.frame(3);

  const open = run.frame(4);
  workers[0].dispatchEvent(Object.assign(new Event('error'), { message: 'out of memory' }));
  await assert.rejects(open, { kind: 'crashed', message: 'out of memory' });
  assert.deepEqual(await Promise.all([run.frame(3), run.frame(3)]), [frame, frame]);
  assert.equal(workers.length, 2);
});

test('an engine that failed to download is downloaded again for the next run', async () => {
  let attempts = 0;
  const { engine } = connect(async () => (attempts++ === 0 ? Promise.reject(new Error('offline')) : simulator));
  await assert.rejects(engine.run(inputOf(PUZZLE)), { kind: 'download' });
  assert.equal((await engine.run(inputOf(PUZZLE))).result.exitCode, 0);
});

test('a disposed run refuses questions, and the others go on', async () => {
  const { engine } = connect();
  const [gone, kept] = await Promise.all([engine.run(inputOf(PUZZLE)), engine.run(inputOf(PUZZLE))]);
  gone.dispose();
  await assert.rejects(gone.frame(0), { kind: 'disposed' });
  assert.equal((await kept.frame(1e9)).step, kept.result.steps - 1);
});
