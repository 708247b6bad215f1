// The built site in a browser, driven by the names that its controls have for everyone.
import assert from 'node:assert/strict';
import path from 'node:path';
import { after, before } from 'node:test';
import { serveSite } from '../../../cli/site-server.ts';
import { launchBrowser } from '../../../tools/setup/browser.js';
import { encodeLink } from '../../../web/formats/link.ts';

/** Generous, because it only runs out when something is wrong. */
const PATIENCE = 60_000;

/** Repeats a check until it passes, since the page answers asynchronously. */
export async function eventually(check) {
  for (const deadline = Date.now() + PATIENCE; ;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await new Promise((resolve) => setTimeout(resolve, 40));
    }
  }
}

/** The fragment of a link to a program of one file. */
export async function linkTo(source, settings, view) {
  return `#${await encodeLink({ program: { files: { 'main.js': source }, entry: 'main.js', ...settings }, ...view })}`;
}

export class Visitor {
  constructor(page) {
    this.page = page;
    this.code = page.getByRole('textbox', { name: 'Code' });
    this.log = page.getByRole('log', { name: 'Output' });
    this.slider = page.getByRole('slider', { name: 'Step' });
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  press(name) {
    return this.button(name).click();
  }

  /** Presses Tab, or `key`, until the focus is on a control whose label or text matches. */
  async tabTo(name, key = 'Tab') {
    const focused = () =>
      this.page.evaluate(() => {
        let element = document.activeElement;
        while (element.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
        const isControl = element.matches('a, button, input, select, summary');
        return isControl ? (element.ariaLabel ?? element.textContent.trim()) : '';
      });
    const matches = (text) => (name instanceof RegExp ? name.test(text) : text === name);
    for (let presses = 0; !matches(await focused()); presses++) {
      assert.ok(presses < 200, `${key} does not reach ${name}`);
      await this.page.keyboard.press(key);
    }
  }

  /** Presses a button or follows a link by keyboard alone. */
  async activate(name) {
    await this.tabTo(name);
    await this.page.keyboard.press('Enter');
  }

  /** Goes to another address of the page. */
  open(fragment) {
    return this.page.evaluate((hash) => (location.hash = hash), fragment);
  }

  choose(name, label) {
    return this.page.getByRole('combobox', { name }).selectOption({ label });
  }

  /** The text of the open file, in the plain view or the editor. */
  source() {
    return this.code.evaluate((box) => box.value ?? [...box.children].map((line) => line.textContent).join('\n'));
  }

  async lines() {
    return (await this.log.textContent())
      .split('\n')
      .map((line) => line.trim())
      .filter(Boolean);
  }

  /** Waits until the current text has run. */
  async ready() {
    await this.page.locator('.position', { hasText: 'Step' }).waitFor();
    await this.page.locator('[role="log"][aria-busy="false"]').waitFor({ state: 'attached' });
  }

  async paste(source) {
    await this.code.fill(source);
    await this.ready();
  }

  sees(text) {
    return this.page.getByText(text).first().waitFor();
  }

  seesSource(source) {
    return eventually(async () => assert.equal(await this.source(), source));
  }

  /** Goes to the last step and expects these lines of output. */
  async endsWith(lines) {
    await this.press('Last step');
    await eventually(async () => assert.deepEqual(await this.lines(), lines));
  }

  isAt(step) {
    return eventually(async () => assert.equal(Number(await this.slider.inputValue()), step));
  }

  async stepCount() {
    return Number(await this.slider.getAttribute('max'));
  }

  async goTo(step) {
    await this.slider.fill(String(step));
    await this.sees(`Step ${step} of`);
  }

  /** Goes to the first step that draws something that matches `selector` and has `text`, and returns the step. */
  async seek(selector, text = '') {
    const step = await this.page.locator('loopline-view').evaluate(
      async (player, wanted) => {
        await player.settled();
        for (let index = 0; index < player.state.recording.result.steps; index++) {
          await player.goTo(index);
          const drawn = [...player.shadowRoot.querySelectorAll(wanted.selector)];
          if (drawn.some(({ textContent }) => textContent.includes(wanted.text))) return index + 1;
        }
      },
      { selector, text },
    );
    assert.ok(step, `No step draws ${selector} ${text}`);
    return step;
  }
}

/** Sets up a test file's server and browser. The function that it returns opens the site in a fresh profile. */
export function useSite(flags) {
  let site;
  let browser;
  before(async () => {
    site = await serveSite(path.join(import.meta.dirname, '../../../dist'));
    browser = await launchBrowser(flags);
  });
  after(() => Promise.all([browser?.close(), site?.close()]));

  return async (test, { fragment = '', prepare, ...options } = {}) => {
    const profile = { viewport: { width: 1440, height: 900 }, reducedMotion: 'reduce', locale: 'en-US', ...options };
    const page = await (await browser.newContext({ serviceWorkers: 'block', ...profile })).newPage();
    const errors = [];
    page.setDefaultTimeout(PATIENCE);
    page.on('pageerror', (error) => errors.push(error));
    test.after(async () => {
      await page.context().close();
      assert.deepEqual(errors, []);
    });
    await prepare?.(page);
    await page.goto(site.url + fragment);
    return new Visitor(page);
  };
}
