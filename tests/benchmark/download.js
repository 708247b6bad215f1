// The sizes that tests/web/app/download.browser.test.js holds to their limits.
import { launchBrowser } from '../../tools/setup/browser.js';
import { DOWNLOAD_LIMITS, measureFirstVisit } from '../web/app/first-visit.js';

export default async function* download() {
  const browser = await launchBrowser();
  const stages = await measureFirstVisit(browser).finally(() => browser.close());
  for (const [stage, { what, kilobytes }] of Object.entries(DOWNLOAD_LIMITS))
    yield { what: `Gzipped kB ${what}`, value: stages[stage].bytes / 1000, atMost: kilobytes };
}
