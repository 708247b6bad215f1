// The page at the engine's limits, and after its worker has died.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { FLOODS, keeping, memoryCap, nesting, printing, recording, recursing } from '../../limits/programs.js';
import { useSite } from './visitor.js';

// The page holds three runs at once: the one that shows, its rerun for the variables, and the next.
const visit = useSite([`--js-flags=${memoryCap(1536).join(' ')}`]);

async function assertStopped(visitor, source, message) {
  await visitor.paste(source);
  await visitor.press('Last step');
  await visitor.page.locator('.notice, [role="log"]').getByText(message).first().waitFor();
}

test('each limit is named when it is passed, and a program just below it then runs', async (context) => {
  const visitor = await visit(context);
  for (const [above, message, below] of [
    [keeping(290), /more than 256 MB/, keeping(250)],
    [nesting(1010), /1,?000/, nesting(990)],
    [recursing(20000), /Maximum call stack size exceeded/, recursing(9000)],
    [recording(1_010_000), /1,000,000 steps/, recording(990_000)],
    [printing(33), /more than 32 MB/, printing(31)],
  ]) {
    await assertStopped(visitor, above, message);
    await visitor.paste(below);
    await visitor.press('Last step');
    await visitor.log.getByText('done').waitFor();
    assert.equal(await visitor.page.locator('.notice').count(), 0);
  }
});

test('floods of timers, promises and workers are stopped by name, and the page goes on', async (context) => {
  const visitor = await visit(context);
  await assertStopped(visitor, FLOODS.timers, /more than 256 MB/);
  await assertStopped(visitor, FLOODS.workers, /too many workers/);
  await assertStopped(visitor, FLOODS.promises, /more than 256 MB/);
  await visitor.paste("console.log('done');");
  await visitor.endsWith(['done']);
});

test('when the worker dies the page says so, keeps the code, and runs it in a new one', async (context) => {
  const source = "setImmediate(() => console.log('again'));";
  const visitor = await visit(context);
  await visitor.ready();
  await visitor.page.workers()[0].evaluate(() => {
    addEventListener('message', () => reportError(new Error('out of order')));
    self.postMessage = () => {};
  });
  await visitor.code.fill(source);
  await visitor.sees(/stopped unexpectedly.*out of order/);
  await visitor.seesSource(source);
  await visitor.press('Retry');
  await visitor.endsWith(['again']);
});
