// The browsers that the tests drive: Chrome or Chromium, and Firefox.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { findProgram, SetupError } from './machine.js';

const BROWSERS = {
  chromium: {
    name: 'Chrome or Chromium',
    variable: 'CHROME_PATH',
    programs: ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'],
    applications: ['Google Chrome.app/Contents/MacOS/Google Chrome', 'Chromium.app/Contents/MacOS/Chromium'],
    debianPackage: 'chromium',
  },
  firefox: {
    name: 'Firefox',
    variable: 'FIREFOX_PATH',
    programs: ['firefox-esr', 'firefox'],
    applications: ['Firefox.app/Contents/MacOS/firefox'],
    debianPackage: 'firefox-esr',
  },
};

const UNWANTED_FEATURES = [
  // Each window would load two hidden pages for its address bar and start a spare renderer: a third of a visit's cost.
  ...['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'WebUIOmniboxFullPopup', 'SpareRendererForSitePerProcess'],
  // Chromium reads only the last list that it is given, so this repeats what Playwright turns off.
  ...['AimEnabled', 'AvoidCorsURLLoaderRestartOnRedirect', 'AvoidUnnecessaryBeforeUnloadCheckSync'],
  ...['DestroyProfileOnBrowserClose', 'HttpsFirstBalancedModeAutoEnable', 'HttpsUpgrades', 'LensOverlay'],
  ...['MediaRouter', 'NetworkTimeServiceQuerying', 'OptimizationHints', 'PaintHolding', 'PreconnectToSearch'],
  'ThirdPartyStoragePartitioning',
];

/** @param {string} name */
function installWithApt(name) {
  if (process.getuid?.() !== 0 || !findProgram(['apt-get'])) return;
  console.error(`Installing ${name} with apt-get`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  for (const args of [['update'], ['install', '--yes', '--no-install-recommends', name, 'fonts-dejavu-core']]) {
    spawnSync('apt-get', ['-qq', ...args], { env, stdio: ['ignore', 'ignore', 'inherit'] });
  }
}

/** The path of a browser, which is installed first where that is possible. @param {keyof BROWSERS} browser */
export function browserPath(browser = 'chromium') {
  const { name, variable, programs, applications, debianPackage } = BROWSERS[browser];
  const find = () =>
    process.env[variable] ??
    findProgram(programs) ??
    applications.map((file) => `/Applications/${file}`).find(existsSync);
  if (!find()) installWithApt(debianPackage);
  const found = find();
  if (!found) throw new SetupError(`The browser tests need ${name}. Install it, or set ${variable} to it.`);
  return found;
}

/** Starts a headless Firefox with an empty profile. Playwright drives only its own patched builds, hence Puppeteer. */
export async function launchFirefox() {
  const { launch } = await import('puppeteer-core');
  return launch({ browser: 'firefox', executablePath: browserPath('firefox'), timeout: 120_000 });
}

/** Starts a headless Chromium with an empty profile. @param {string[]} flags */
export async function launchBrowser(flags = []) {
  const { chromium } = await import('playwright-core');
  const args = ['--disable-gpu', '--disable-quic', `--disable-features=${UNWANTED_FEATURES.join()}`, ...flags];
  return chromium.launch({ executablePath: browserPath(), args });
}
