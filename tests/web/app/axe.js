import assert from 'node:assert/strict';
import axe from 'axe-core';

/** A theme changes only colours, so a view that has passed in one needs only these checked in the other. */
export const COLOUR_RULES = { runOnly: ['color-contrast', 'link-in-text-block'] };

const ALL_RULES = { rules: { 'target-size': { enabled: true } } };

export async function violationsIn(page, checks = ALL_RULES) {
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
