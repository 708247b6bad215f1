import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertAccessible, violationsEverywhere } from '../app/axe.js';
import { eventually, useSite } from '../app/visitor.js';

const visit = useSite();

const shows = (locator, expected) => eventually(async () => assert.match(await locator.innerText(), expected));

/** Presses Tab until the control has the focus, and then Enter. */
async function activate(page, control) {
  await control.waitFor();
  for (let presses = 0; !(await control.evaluate((element) => element.matches(':focus'))); presses++) {
    assert.ok(presses < 80, `Tab does not reach ${control}`);
    await page.keyboard.press('Tab');
  }
  await page.keyboard.press('Enter');
}

test('a lesson is found, followed and finished by keyboard alone, and is remembered', async (context) => {
  const visitor = await visit(context, { fragment: '#learn' });
  const { page } = visitor;
  await activate(page, page.getByRole('searchbox', { name: 'Search the lessons' }));
  await page.keyboard.type('classic puzzle swap');
  await visitor.sees('1 lesson found');
  await activate(page, page.getByRole('link', { name: /The classic puzzle/ }));

  const answer = page.getByText('Synchronous code runs first');
  await visitor.sees('In what order are they printed?');
  assert.equal(await answer.isVisible(), false);
  await activate(page, page.getByText('Show the answer'));
  await answer.waitFor();

  const note = page.locator('.current-note [role="status"]');
  await visitor.sees('Still ahead');
  assert.equal(await page.getByText('The tick was scheduled last').count(), 0);
  await activate(page, visitor.button('Next key moment'));
  await shows(note, /^Three callbacks are waiting/);
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('ArrowRight');
  await shows(note, /^The tick was scheduled last/);
  await shows(page.locator('.rule-strip [aria-current]'), /Ticks, then microtasks/);

  await activate(page, visitor.button('Make the change'));
  await visitor.sees('Two lines swap');
  await visitor.isAt(1);
  await activate(page, visitor.button('Last step'));
  await eventually(async () => assert.deepEqual(await visitor.lines(), ['start', 'end', 'promise', 'tick', 'timeout']));

  await activate(page, visitor.button('Finish this lesson'));
  await activate(page, page.getByRole('link', { name: /^Next: require/ }));
  await visitor.sees('Lesson 7 of');
  await visitor.open('learn');
  await page.reload();
  await visitor.sees(/^1 of \d+ lessons done/);
  await shows(page.getByRole('link', { name: /The classic puzzle/ }), /Done/);
});

test('an experiment edits the program and is undone, and what is typed outlives the lesson', async (context) => {
  const visitor = await visit(context, { fragment: '#learn/try-without-await' });
  await visitor.ready();
  await visitor.press('Make the change');
  await eventually(async () => assert.match(await visitor.source(), /await save\(\)/));
  await visitor.endsWith(['caught: disk full']);
  await visitor.press('Undo the change');
  await visitor.sees('Still ahead');
  await visitor.endsWith(['saved, it seems', 'unhandled: disk full']);

  await visitor.paste("console.log('mine');");
  await visitor.sees('Your version is among your drafts');
  assert.equal(await visitor.page.getByText('Key moments').count(), 0);
  await visitor.page.getByRole('link', { name: 'Playground', exact: true }).click();
  await visitor.button('Share').waitFor();
  await visitor.seesSource("console.log('mine');");
});

test('the map follows the runtime, runs an example, and shows its rows in the editor', async (context) => {
  const visitor = await visit(context, { fragment: '#learn/apis' });
  const { page } = visitor;
  await visitor.button('Run this example: setImmediate').waitFor();
  await visitor.choose('Runtime', 'Browser');
  await visitor.button('Run this example: requestAnimationFrame').waitFor();
  assert.equal(await visitor.button('Run this example: setImmediate').count(), 0);
  await visitor.press('Run this example: setTimeout');
  await visitor.ready();
  await visitor.endsWith(['end', 'callback']);

  const card = page.getByRole('tooltip');
  await page.locator('.cm-line').getByText('setTimeout').hover();
  await shows(card, /setTimeout\s+Timers\s+tasks/);
  await page.mouse.move(0, 0);
  await card.waitFor({ state: 'detached' });
  await visitor.choose('Runtime', 'Node 22');
  await visitor.code.press('F1');
  await shows(card, /setTimeout\s+Timers\s+timers/);
  await assertAccessible(visitor);
  await page.keyboard.press('Escape');
  await card.waitFor({ state: 'detached' });

  await visitor.press('Show the rule in force');
  await visitor.press('First step');
  await shows(page.locator('.rule-strip [aria-current]'), /The script runs to its end/);
});

test('axe finds no violation in any view of Learn, in either theme, at 1440 or 360 px', async (context) => {
  const visitor = await visit(context, { fragment: '#learn/close-callbacks' });
  const { page } = visitor;
  const scroller = page.locator('loopline-learn, body.themed');
  const assertFits = async () =>
    assert.ok(await scroller.evaluate((element) => element.scrollWidth <= element.clientWidth), page.url());
  const check = async () => assert.deepEqual(await violationsEverywhere(page, assertFits), []);

  await page.getByText('Show the answer').click();
  await visitor.press('Next key moment');
  await visitor.press('Finish this lesson');
  await check();
  const views = { 'learn/rules': 'Play the program', 'learn/apis': 'No queue', 'learn/nowhere': 'no lesson at this' };
  for (const [fragment, text] of Object.entries(views)) {
    await visitor.open(fragment);
    await visitor.sees(text);
    await check();
  }
  await page.getByRole('link', { name: 'Read the lessons as plain pages' }).click();
  await page.getByRole('link', { name: 'The close phase' }).click();
  await page.getByText('Show the answer').click();
  await check();
});
