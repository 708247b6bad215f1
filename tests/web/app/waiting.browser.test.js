// What the page shows of the thread pool, of streams' buffers and of stores.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useSite } from './visitor.js';

const open = useSite();

/** Opens a scenario at the first step that draws `selector`. */
async function showing(t, scenario, selector) {
  const visitor = await open(t, { fragment: `#scenario=${scenario}` });
  await visitor.ready();
  await visitor.seek(selector);
  return visitor;
}

test('four hashes fill the four threads, and the fifth waits for one', async (t) => {
  const visitor = await showing(t, 'five-hashes', '[data-at="poolQueue"]');
  const pool = visitor.page.getByRole('group', { name: 'Thread pool' });
  assert.deepEqual(await pool.locator('.pool-thread .chip-label').allTextContents(), Array(4).fill('slow'));
  assert.deepEqual(await pool.locator('.pool-thread .remark').allTextContents(), Array(4).fill('pbkdf2'));
  assert.deepEqual(await pool.locator('[data-at="poolQueue"] .chip-label').allTextContents(), ['quick']);
  await visitor.endsWith(['five hashes requested', 'quick hash had to wait: true']);
  assert.equal(await pool.locator('.pool-thread.idle').count(), 4);
});

test('a buffer fills to its high-water mark, and empties again', async (t) => {
  const visitor = await showing(t, 'backpressure', '.gauge.full');
  const gauge = visitor.page.locator('.gauge');
  assert.match(await gauge.innerText(), /Writable\s+2\D+2/);
  await visitor.sees('reaches its high-water mark');
  assert.deepEqual(await visitor.lines(), ['a buffered: 1']);
  await visitor.press('Last step');
  await visitor.sees('d buffered: 2');
  assert.match(await gauge.innerText(), /Writable\s+0\D+2/);
});

test('a callback shows the store that it will run with', async (t) => {
  const visitor = await showing(t, 'async-local-storage', '.timerList .waiter + .waiter');
  assert.deepEqual(await visitor.page.locator('.timerList .chip-store').allTextContents(), ["'B'", "'A'"]);
});
