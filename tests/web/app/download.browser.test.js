import assert from 'node:assert/strict';
import { test } from 'node:test';
import { launchBrowser } from '../../../tools/setup/browser.js';
import { DOWNLOAD_LIMITS, measureFirstVisit } from './first-visit.js';

const browser = await launchBrowser();
const stages = await measureFirstVisit(browser).finally(() => browser.close());

for (const [stage, { what, kilobytes }] of Object.entries(DOWNLOAD_LIMITS)) {
  test(`a first visit downloads at most ${kilobytes} kB ${what}`, () => {
    const { bytes, files } = stages[stage];
    assert.ok(bytes > 0 && bytes <= kilobytes * 1000, `${bytes} bytes: ${files.join(' ')}`);
  });
}

test('no guest library, Unicode table, other language or extra code is downloaded for the opening scenario', () => {
  const unused = /\/(stream|http|events|fs|inspect|fr|ro|id)-[\w-]{8}\.js$|\.txt$|\/extras-/;
  assert.deepEqual(
    stages.editable.files.filter((file) => unused.test(file)),
    [],
  );
});
