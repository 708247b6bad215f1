import assert from 'node:assert/strict';
import { test } from 'node:test';
import { eventually, useSite } from '../app/visitor.js';

const visit = useSite();

const fragment = '#scenario=classic-puzzle&puzzle=1';
const KEY = 'loopline.progress';

const cardsOf = ({ page }) => page.locator('.handle samp').allTextContents();
const storedBy = ({ page }) => page.evaluate((key) => localStorage.getItem(key), KEY);

test('a puzzle is finished by keyboard alone, after a wrong answer has been explained', async (context) => {
  const visitor = await visit(context, { fragment });
  const { page } = visitor;
  await visitor.sees('In what order');
  assert.equal(await visitor.log.count(), 0);

  await visitor.tabTo(/^timeout, position 2/);
  await page.keyboard.press('End');
  await visitor.tabTo(/^end, position 4/, 'Shift+Tab');
  for (const key of ['ArrowUp', 'ArrowUp']) await page.keyboard.press(key);
  await page.getByRole('status').getByText('end, position 2 of 5').waitFor({ state: 'attached' });
  await visitor.activate('Check');
  await visitor.sees('Line 3 of the output is tick, not promise');
  await visitor.sees('The rule: Ticks and microtasks drain in turn');
  await eventually(async () => assert.deepEqual(await visitor.lines(), ['start', 'end', 'tick']));

  await visitor.activate('Try again');
  await visitor.tabTo(/^tick, position 4/);
  await page.keyboard.press('ArrowUp');
  await visitor.activate('Check');
  await visitor.sees('Right.');
  assert.deepEqual(JSON.parse(await storedBy(visitor)).rules, { ticks: { right: 0, wrong: 1, streak: 0 } });

  await visitor.activate('Next puzzle');
  await eventually(async () => assert.ok((await cardsOf(visitor)).includes('A')));
  await visitor.sees('to review');
});

test('lines can be dragged, and the other two exercises are answered and marked', async (context) => {
  const visitor = await visit(context, { fragment });
  const { page } = visitor;
  await page.locator('.handle', { hasText: 'end' }).dragTo(page.locator('.handle', { hasText: 'timeout' }));
  assert.deepEqual(await cardsOf(visitor), ['start', 'end', 'timeout', 'promise', 'tick']);

  await page.getByRole('link', { name: 'Three columns' }).click();
  await visitor.sees('What kind of code');
  await visitor.press('Check');
  await visitor.sees('5 lines have no column yet');
  for (const [row, name] of ['Synchronous', 'Microtask', 'Microtask', 'Microtask', 'Synchronous'].entries()) {
    await page.getByRole('radiogroup').nth(row).getByRole('radio', { name }).check();
  }
  await visitor.press('Check');
  await visitor.sees('4 of 5 in the right column');
  await visitor.sees('timeout is printed by a callback from the loop’s timers queue');

  await page.getByRole('link', { name: 'What runs next?' }).click();
  await visitor.sees('Question 1 of 2');
  await visitor.endsWith(['start', 'end']);
  await page.locator('.option', { hasText: 'promise' }).click();
  await visitor.sees("Not quite. log('tick') runs next.");
  await visitor.press('Continue');
  await page.locator('.option', { hasText: 'promise' }).click();
  await visitor.sees('You got 1 of 2');
  await visitor.endsWith(['start', 'end', 'tick', 'promise', 'timeout']);
});

test('the address holds a generated puzzle through a reload, Back and Forward, and so does its embed', async (context) => {
  const visitor = await visit(context);
  const { page } = visitor;
  const listing = () => page.locator('.source').textContent();
  const shows = (text) => eventually(async () => assert.equal(await listing(), text));
  await visitor.paste("console.log('mine');");
  await page.getByRole('link', { name: 'Practice' }).click();
  const easy = await listing();
  await visitor.choose('Difficulty', 'Hard');
  await eventually(async () => assert.ok((await cardsOf(visitor)).length >= 11));
  const hard = await listing();

  await page.reload();
  await shows(hard);
  await page.goBack();
  await shows(easy);
  await page.goBack();
  await visitor.seesSource("console.log('mine');");
  await page.goForward();
  await shows(easy);

  await visitor.press('Share');
  const preview = page.frameLocator('iframe');
  assert.equal(await preview.locator('.source').textContent(), easy);
  assert.equal(await preview.getByRole('log').count(), 0);
  await page.goto(await page.getByRole('textbox', { name: 'Link', exact: true }).inputValue());
  await page.reload();
  await shows(easy);
});

test('a pasted program becomes a puzzle or is refused, and a broken link gives another puzzle', async (context) => {
  const visitor = await visit(context, { fragment: '#practice/predict/v1=90.eJyr' });
  await visitor.sees('cut off');
  await visitor.sees('In what order');
  const paste = async (source) => {
    await visitor.choose('Practise on another program', 'Paste your own');
    await visitor.page.getByRole('textbox', { name: 'Paste a program' }).fill(source);
    await visitor.press('Make it a puzzle');
  };
  await paste('console.log(1');
  await visitor.sees('does not run to its end');
  await paste("setImmediate(() => console.log('<b>é</b>'));\r\nconsole.log(1);");
  await eventually(async () => assert.deepEqual(await cardsOf(visitor), ['<b>é</b>', '1']));
});

const FAILING_STORAGE = {
  corrupt: (key) => localStorage.setItem(key, '{"version":1,"less'),
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  },
  blocked: () => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('', 'SecurityError');
      },
    });
  },
};

for (const [state, spoil] of Object.entries(FAILING_STORAGE)) {
  test(`with storage ${state}, practice works and says that progress is not being saved`, async (context) => {
    const visitor = await visit(context, { fragment, prepare: (page) => page.addInitScript(spoil, KEY) });
    await visitor.press('Check');
    await visitor.sees('progress is not being saved');
    await visitor.sees('0 right, 1 missed');
    if (state === 'corrupt') assert.equal(await storedBy(visitor), '{"version":1,"less');
  });
}
