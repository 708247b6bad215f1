import assert from 'node:assert/strict';
import { test } from 'node:test';
import { eventually, useSite } from './visitor.js';

const visit = useSite();

const PROGRAM = `setTimeout(function later() {
  console.log('timer');
}, 20);
async function work() {
  const value = await 7;
  console.log('awaited', value);
}
work();
process.nextTick(() => console.log('tick'));
`;
const OUTPUT = ['tick', 'awaited 7', 'timer'];

/** All that a step draws: the text of each panel, and where every chip and the current line are. */
function picture({ page }) {
  return page.locator('.player').evaluate((player) => ({
    text: [...player.querySelectorAll('.stage, .output, .narration, .position')].map((panel) => panel.innerText),
    chips: [...player.querySelectorAll('[data-chip]')].map(({ dataset }) => `${dataset.chip} at ${dataset.at}`),
    line: player.querySelector('.current-line')?.textContent,
    phase: player.querySelector('.station[aria-current]')?.ariaLabel,
  }));
}

test('a program pasted as soon as the page shows plays to the output of Node', async (context) => {
  const visitor = await visit(context, { reducedMotion: 'no-preference' });
  await visitor.code.fill(PROGRAM);
  await visitor.choose('Speed', '8×');
  await visitor.press('Play');
  await eventually(async () => assert.deepEqual(await visitor.lines(), OUTPUT));
  await visitor.sees('Exited with code 0');
  await visitor.button('Play').waitFor();
});

test('every step looks the same going forward with the buttons and back with the keys', async (context) => {
  const visitor = await visit(context);
  await visitor.paste(PROGRAM);
  const count = await visitor.stepCount();
  const forward = [];
  for (let step = 1; step <= count; step++) {
    await visitor.isAt(step);
    forward[step] = await picture(visitor);
    await visitor.press('Next step');
  }
  assert.ok(forward.some(({ chips }) => chips.some((chip) => chip.endsWith('at microtasks'))));
  for (let step = count; step >= 1; step--) {
    await visitor.isAt(step);
    assert.deepEqual(await picture(visitor), forward[step]);
    await visitor.page.keyboard.press('ArrowLeft');
  }
});

/** Steps once, holds the flight of a chip, and returns its centre at the start, halfway and at the end. */
function flightOf({ page }, button) {
  return page.locator('.flights').evaluate(
    (layer, name) =>
      new Promise((resolve) => {
        new MutationObserver((_, observer) => {
          observer.disconnect();
          const chip = layer.querySelector('.chip');
          const [animation] = chip.getAnimations();
          const centres = [0, 0.4, 0.999].map((share) => {
            animation.currentTime = share * animation.effect.getTiming().duration;
            const { x, y, width, height } = chip.getBoundingClientRect();
            return { x: x + width / 2, y: y + height / 2 };
          });
          resolve(centres);
        }).observe(layer, { childList: true });
        layer.getRootNode().querySelector(`[aria-label="${name}"]`).click();
      }),
    button,
  );
}

const isInside = ({ x, y }, box) => x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;

test('a chip is really between two places in mid-animation', async (context) => {
  const visitor = await visit(context, { reducedMotion: 'no-preference' });
  const { page } = visitor;
  await visitor.paste(PROGRAM);
  const legs = [
    ['loopline-code', 'timerList'],
    ['[data-place="timerList"]', 'timers'],
    ['[data-place="timers"]', 'stack'],
  ];
  for (const [origin, place] of legs) {
    const step = await visitor.seek(`.columns .tone-timers[data-at="${place}"]`);
    await visitor.goTo(step - 1);
    await eventually(async () => assert.equal(await page.locator('.flying').count(), 0));
    const from = await page.locator(origin).boundingBox();
    const [start, middle, end] = await flightOf(visitor, 'Next step');
    const landed = await page.locator(`.columns .tone-timers[data-at="${place}"]`).boundingBox();

    assert.ok(isInside(start, from), `sets off from ${origin}`);
    assert.ok(isInside(end, landed), `lands in ${place}`);
    assert.ok(!isInside(middle, from) && !isInside(middle, landed), `is in neither on the way to ${place}`);
    assert.ok((middle.x - start.x) * (end.x - middle.x) > 0, `is between them on the way to ${place}`);
  }
});

test('nothing flies for a visitor who asks for reduced motion', async (context) => {
  const visitor = await visit(context);
  await visitor.ready();
  await visitor.seek('.columns [data-at="timerList"]');
  assert.equal(
    await visitor.page.locator('.player').evaluate((player) => player.getAnimations({ subtree: true }).length),
    0,
  );
});

test('the classic puzzle swaps its tick and its promise as an ES module, and says why', async (context) => {
  const visitor = await visit(context);
  await visitor.endsWith(['start', 'end', 'tick', 'promise', 'timeout']);
  await visitor.press('ES module');
  await eventually(async () => assert.deepEqual(await visitor.lines(), ['start', 'end', 'promise', 'tick', 'timeout']));
  await visitor.seek('.tone-microtasks[data-at="stack"]', 'promise');
  assert.match(await visitor.page.locator('.narration').innerText(), /ES module/);
});

test('stepping by callback takes fewer presses than by line, and by line fewer than by step', async (context) => {
  const visitor = await visit(context);
  await visitor.paste(PROGRAM);
  const count = await visitor.stepCount();
  const presses = {};
  for (const stride of ['by line', 'by callback']) {
    await visitor.choose('Advance by', stride);
    await visitor.goTo(1);
    presses[stride] = 0;
    for (let step = 1; step < count; presses[stride]++) {
      const from = step;
      await visitor.press('Next step');
      await eventually(async () => assert.ok((step = Number(await visitor.slider.inputValue())) > from));
    }
  }
  assert.ok(presses['by callback'] < presses['by line'] && presses['by line'] < count - 1, JSON.stringify(presses));
});

test('playback stops at a breakpoint, where the variables show', async (context) => {
  const visitor = await visit(context);
  const { page } = visitor;
  await visitor.paste(PROGRAM);
  await page.locator('.cm-gutterElement').getByText('6', { exact: true }).click();
  await visitor.choose('Speed', '8×');
  await visitor.press('Play');
  await page.locator('.current-line', { hasText: 'awaited' }).waitFor();
  await visitor.button('Play').waitFor();
  assert.deepEqual(await visitor.lines(), ['tick', 'awaited 7']);
  await page
    .getByRole('group', { name: 'Variables' })
    .filter({ hasText: /value\s*7/ })
    .waitFor();
});

test('a selected chip tells where it came from and what it waits for', async (context) => {
  const visitor = await visit(context);
  await visitor.paste(PROGRAM);
  await visitor.seek('[data-at="timerList"]');
  await visitor.page.locator('[data-at="timerList"]').click();
  const inspector = visitor.page.getByRole('group', { name: 'Selected callback' });
  assert.match(await inspector.innerText(), /setTimeout at main\.js:1[\s\S]*Waits until the clock reads/);
  await inspector.getByRole('button', { name: /running/ }).click();
  await visitor.page.locator('[data-at="stack"]', { hasText: 'later' }).waitFor();
  await visitor.page.keyboard.press('Escape');
  await inspector.waitFor({ state: 'detached' });
});

test('panels that a program never uses stay collapsed', async (context) => {
  const visitor = await visit(context);
  const pool = visitor.page.getByRole('group', { name: 'Thread pool' });
  await visitor.ready();
  assert.equal(await pool.count(), 0);
  await visitor.paste("require('fs').readFile(__filename, () => {});");
  assert.equal(await pool.count(), 1);
  assert.equal(await visitor.page.getByText('Timers', { exact: true }).count(), 0);
});
