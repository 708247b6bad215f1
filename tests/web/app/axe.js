import assert from 'node:assert/strict';
import axe from 'axe-core';

export async function assertAccessible({ page }) {
  await page.evaluate(axe.source);
  const rules = { 'target-size': { enabled: true } };
  const { violations } = await page.evaluate((options) => window.axe.run(options), { rules, iframes: false });
  assert.deepEqual(
    violations.flatMap(({ id, nodes }) =>
      nodes.map(({ target, failureSummary }) => `${id} ${target}: ${failureSummary}`),
    ),
    [],
  );
}
