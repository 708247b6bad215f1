// Takes one page of the built site through views, widths, languages and steps, without ever reloading it.
/** @import { Page } from 'playwright-core' */
/** @import { PlayerView } from '../../web/player/player-view.ts' */
import { findFaults } from './faults.js';
import { LANGUAGES, SCENARIO_VIEWS, SITE_VIEWS } from './views.js';

const SCREENS = [
  { width: 1440, height: 900 },
  { width: 360, height: 740 },
];

/** @param {Page} page @param {string} language */
async function translate(page, language) {
  await page.locator('.language select').selectOption(language, { force: true });
  await page.locator(`html[lang="${language}"]`).waitFor({ state: 'attached' });
  const others = page.locator(`.themed[lang]:not([lang="${language}"])`);
  await others.first().waitFor({ state: 'detached' });
}

/** Runs in the page. @param {PlayerView} player @param {number} step */
async function show(player, step) {
  await player.goTo(step);
  player.scrollIntoView({ block: 'nearest' });
}

/**
 * Shows a view on each screen, in each language, at each of its steps. It yields the faults of each such sight while
 * that is showing. The first step, `index` 0, is the one most worth a picture.
 * @param {Page} page @param {string} view @param {string} [id] The scenario, for a view that has one.
 */
export async function* sweep(page, view, id = '', { languages = LANGUAGES, screens = SCREENS } = {}) {
  const scenarioSteps = await SCENARIO_VIEWS[view]?.(page, id);
  for (const screen of screens) {
    await page.setViewportSize(screen);
    for (const language of languages) {
      await translate(page, language);
      // A dialog keeps the language that it was opened in.
      const steps = scenarioSteps ?? (await SITE_VIEWS[view]?.(page, id)) ?? [undefined];
      const [player] = await page.locator('loopline-view').elementHandles();
      for (const [index, step] of steps.entries()) {
        if (step !== undefined) await player.evaluate(show, step);
        const name = [view, id, screen.width, language].filter(Boolean).join('.');
        yield { name, step, index, faults: await page.evaluate(findFaults) };
      }
    }
  }
}
