import assert from 'node:assert/strict';
import { test } from 'node:test';
import { eventually, useSite } from '../app/visitor.js';
import { framesOf, run } from '../engine/programs.js';

const visit = useSite();

const SOURCE = `const { Worker, isMainThread, parentPort } = require('worker_threads');
if (isMainThread) {
  new Worker(__filename).on('message', (text) => console.log(text));
} else {
  setImmediate(function reply() {
    parentPort.postMessage('hello');
  });
}
`;

test("a worker's loop stands beside the main one, and its message travels as a chip", async (t) => {
  const frames = framesOf(await run(SOURCE));
  const posted = frames.find(({ narration }) => narration.key === 'port.posted').step + 1;
  const visitor = await visit(t);
  const { page } = visitor;
  await visitor.ready();
  await visitor.paste(SOURCE);
  await eventually(async () => assert.equal(await visitor.stepCount(), frames.length));
  await visitor.goTo(1);
  await visitor.sees('No worker or child process has started yet.');

  await visitor.goTo(posted);
  const worker = page.getByRole('group', { name: 'Worker main.js #1' });
  assert.equal((await worker.locator('[aria-current="step"]').textContent()).trim(), 'check');
  assert.match(await worker.locator('[data-place="stack"]').textContent(), /reply/);
  assert.match(await page.locator('.columns [data-place="poll"]').textContent(), /'hello'/);
  await visitor.sees('is posted, and is ready for poll');

  await visitor.endsWith(['hello']);
  assert.match(await worker.textContent(), /ended/);
  assert.equal(await worker.locator('[data-chip]').count(), 0);
});
