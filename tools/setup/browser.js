// The Chrome or Chromium that the browser tests drive.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { findProgram, SetupError } from './machine.js';

const PROGRAMS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
const APPLICATIONS = ['Google Chrome', 'Chromium'].map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`);

const findBrowser = () => process.env.CHROME_PATH ?? findProgram(PROGRAMS) ?? APPLICATIONS.find(existsSync);

function installWithApt() {
  if (process.getuid?.() !== 0 || !findProgram(['apt-get'])) return;
  console.error('Installing Chromium with apt-get');
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  for (const args of [['update'], ['install', '--yes', '--no-install-recommends', 'chromium', 'fonts-dejavu-core']]) {
    spawnSync('apt-get', ['-qq', ...args], { env, stdio: ['ignore', 'ignore', 'inherit'] });
  }
}

/** The path of Chrome or Chromium, which is installed first where that is possible. */
export function browserPath() {
  if (!findBrowser()) installWithApt();
  const found = findBrowser();
  if (!found) throw new SetupError('The browser tests need Chrome or Chromium. Install one, or set CHROME_PATH to it.');
  return found;
}

/** Starts a headless browser with an empty profile. */
export async function launchBrowser() {
  const { chromium } = await import('playwright-core');
  return chromium.launch({ executablePath: browserPath(), args: ['--disable-gpu', '--disable-quic'] });
}
