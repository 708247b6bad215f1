// How each view of the site is reached, and which steps of its player ask the most of the layout.
/** @import { Page } from 'playwright-core' */
/** @import { Frame } from '../../web/engine/frame.ts' */
/** @import { PlayerView } from '../../web/player/player-view.ts' */
import { loadNarration, narrate } from '../../web/narration/index.ts';

export const LANGUAGES = ['en', 'fr', 'ro', 'id'];

/** Of a longer run, only the start is searched for its steps. */
const STEP_ROOM = 600;

const catalogues = await Promise.all(LANGUAGES.map(loadNarration));

/** @param {Page} page */
const playerOf = (page) => page.locator('loopline-view').first();

/** Goes by way of a view with no player, so that nothing of the last one is taken for the next. @param {Page} page @param {string} address @param {string} selector */
async function open(page, address, selector) {
  for (const [hash, drawn] of [
    ['learn', '.overview'],
    [address, selector],
  ]) {
    await page.evaluate(`location.hash = ${JSON.stringify(hash)}`);
    await page.locator(drawn).first().waitFor({ state: 'attached' });
  }
}

/** @param {Frame} frame */
function callbacksIn({ threads }) {
  return threads.flatMap(({ stack, places }) => [...stack, ...Object.values(places).flatMap(({ chips }) => chips)]);
}

/**
 * The busiest step first. Then the fullest step of each place, the deepest stack, the longest sentence in each
 * language, and both ends.
 * @param {Page} page
 */
async function hardestSteps(page) {
  const frames = await playerOf(page)
    .evaluate(async (/** @type {PlayerView} */ player, room) => {
      await player.settled();
      const run = /** @type {NonNullable<PlayerView['run']>} */ (player.run);
      const steps = [...Array(Math.min(run.result.steps - 1, room)).keys(), run.result.steps - 1];
      return JSON.stringify(await Promise.all(steps.map((step) => run.frame(step))));
    }, STEP_ROOM)
    .then((json) => /** @type {Frame[]} */ (JSON.parse(json)));
  const places = new Set(frames.flatMap(({ threads }) => Object.keys(threads[0].places)));

  /** @type {((frame: Frame) => number)[]} */
  const measures = [
    (frame) => callbacksIn(frame).length,
    ({ threads }) => Math.max(...threads.map(({ depth }) => depth)),
    ...[...places].map(
      (place) => (/** @type {Frame} */ frame) => Reflect.get(frame.threads[0].places, place)?.count ?? 0,
    ),
    ...catalogues.map(
      (words) => (/** @type {Frame} */ frame) => Object.values(narrate(frame.narration, words)).join().length,
    ),
    ({ step }) => step,
    ({ step }) => -step,
  ];
  const most = (/** @type {typeof measures[0]} */ measure) =>
    frames.reduce((a, b) => (measure(b) >= measure(a) ? b : a));
  return [...new Set(measures.map((measure) => most(measure).step))];
}

/** @param {Page} page @param {string} id */
async function openScenario(page, id) {
  await page.evaluate(`location.hash = 'scenario=${id}'`);
  await page.locator(`.picker [value="${id}"]:checked`).waitFor({ state: 'attached' });
  await playerOf(page).evaluate((/** @type {PlayerView} */ player) => player.settled());
  await page.locator('.cm-editor').waitFor({ state: 'attached' });
  await page.locator('.verdict, .searching').first().waitFor({ state: 'attached' });
  await page.locator('.searching').waitFor({ state: 'detached' });
}

/** Presses the first control that matches, if there is one, and waits for what it draws. @param {Page} page @param {string} selector @param {string} drawn */
async function press(page, selector, drawn) {
  if ((await page.locator(selector).count()) === 0) return;
  await page.locator(selector).first().dispatchEvent('click');
  await page.locator(drawn).first().waitFor({ state: 'attached' });
}

/** Opens a view, and gives the steps to look at, if there is a choice. @typedef {(page: Page, id: string) => Promise<number[] | void>} View */

/** The views that every scenario has. @type {Record<string, View>} */
export const SCENARIO_VIEWS = {
  async playground(page, id) {
    await openScenario(page, id);
    return hardestSteps(page);
  },
  async lesson(page, id) {
    await open(page, `learn/${id}`, '.moments');
    await press(page, '.opening summary', 'details[open]');
    const steps = [];
    for (const moment of await page.locator('.moments button').all()) {
      await moment.dispatchEvent('click');
      steps.push(
        await playerOf(page).evaluate((/** @type {PlayerView} */ player) =>
          player.settled().then(() => player.state.step),
        ),
      );
    }
    return steps;
  },
  async outcomes(page, id) {
    await openScenario(page, id);
    await press(page, '.verdict', '.outcomes');
    await press(page, '.tile[aria-pressed="false"]', '.parting');
  },
  async why(page, id) {
    await openScenario(page, id);
    await playerOf(page).evaluate((/** @type {PlayerView} */ player) => player.goTo(Infinity));
    await press(page, '.write:last-child .origin', '.inspector');
    if ((await page.locator('.pair').count()) === 0) return;
    await page.locator('.pair select').selectOption({ index: 1 });
    await page.locator('.parting').waitFor();
  },
  async compare(page, id) {
    await openScenario(page, id);
    const [busiest] = await hardestSteps(page);
    await press(page, 'header .compare', '.divergence h2');
    await playerOf(page).evaluate(
      (/** @type {PlayerView} */ player, step) => player.dispatch({ type: 'seek', step }),
      busiest,
    );
  },
  async presenter(page, id) {
    await openScenario(page, id);
    await press(page, '.present[aria-pressed="false"]', '[presenting]');
    return (await hardestSteps(page)).slice(0, 2);
  },
  async predict(page, id) {
    await open(page, `scenario=${id}&puzzle=1`, '.asking, .exercise .notice');
  },
  async marked(page, id) {
    await SCENARIO_VIEWS.predict(page, id);
    await press(page, '.task .primary', '.lane');
  },
  async sort(page, id) {
    await open(page, `practice/sort/scenario=${id}`, '.asking, .exercise .notice');
  },
  async next(page, id) {
    await open(page, `practice/next/scenario=${id}`, '.lane, .exercise .notice');
    await press(page, '.question .button', '.option');
  },
};

/** The views that there is one of. @type {Record<string, View>} */
export const SITE_VIEWS = {
  line: (page) => open(page, 'learn', '.overview'),
  apis: (page) => open(page, 'learn/apis', '.api-map'),
  async rules(page) {
    await open(page, 'learn/rules', '.cm-editor');
    return hardestSteps(page);
  },
  async share(page) {
    await page.keyboard.press('Escape');
    await openScenario(page, 'classic-puzzle');
    await press(page, 'header .share', 'dialog[open]');
  },
};
