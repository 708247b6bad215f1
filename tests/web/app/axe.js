import assert from 'node:assert/strict';
import axe from 'axe-core';

const DESKTOP = { width: 1440, height: 900 };
export const PHONE = { width: 360, height: 640 };

/** A theme changes only colours, so a view that has passed in one needs only these checked in the other. */
const COLOUR_RULES = { runOnly: ['color-contrast', 'link-in-text-block'] };

const ALL_RULES = { rules: { 'target-size': { enabled: true } } };

async function violationsIn(page, checks = ALL_RULES) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  return page.evaluate(
    async (options) => {
      const { violations } = await window.axe.run(options);
      return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id} ${node.target}: ${node.failureSummary}`));
    },
    { ...checks, iframes: false, resultTypes: ['violations'] },
  );
}

export async function assertAccessible({ page }) {
  assert.deepEqual(await violationsIn(page), []);
}

/** What axe finds in the view that is showing, at both widths and in both themes. */
export async function violationsEverywhere(page, atEachWidth) {
  const found = [];
  for (const viewport of [PHONE, DESKTOP]) {
    await page.setViewportSize(viewport);
    await atEachWidth?.();
    for (const colorScheme of ['dark', 'light']) {
      await page.emulateMedia({ colorScheme });
      const problems = await violationsIn(page, colorScheme === 'dark' ? COLOUR_RULES : undefined);
      found.push(...problems.map((problem) => `${colorScheme}, ${viewport.width} px: ${problem}`));
    }
  }
  return found;
}
