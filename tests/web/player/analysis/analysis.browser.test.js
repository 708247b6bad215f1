import assert from 'node:assert/strict';
import { test } from 'node:test';
import { eventually, linkTo, useSite } from '../../app/visitor.js';

const visit = useSite();

const RACE = `setTimeout(() => console.log('timeout'));
setImmediate(() => console.log('immediate'));
setTimeout(() => console.log('last'), 900);`;

const verdict = ({ page }, name) => page.locator('.output').getByRole('button', { name });
const card = ({ page }) => page.getByRole('group', { name: 'Possible outputs' });

test('picking an outcome replays it from where the runs part, and its link keeps it', async (context) => {
  const visitor = await visit(context, { fragment: await linkTo(RACE) });
  const { page } = visitor;
  await visitor.ready();
  await visitor.endsWith(['immediate', 'timeout', 'last']);
  await verdict(visitor, 'A race · 2 outputs').click();
  const marked = page.locator('.write', { has: page.getByRole('img', { name: 'This line can move' }) });
  assert.deepEqual(await marked.locator('samp').allTextContents(), ['immediate\n', 'timeout\n']);

  await card(visitor).getByRole('button', { name: 'Output 2' }).click();
  await card(visitor).getByText("log('timeout') runs before log('immediate')").waitFor();
  await card(visitor).getByText('its timer was already due').waitFor();
  await page.locator('[data-at="stack"]', { hasText: "log('timeout')" }).waitFor();
  await page.keyboard.press('Escape');
  await card(visitor).waitFor({ state: 'detached' });

  await visitor.press('Share');
  const { hash } = new URL(await page.getByRole('textbox', { name: 'Link', exact: true }).inputValue());
  const reader = await visit(context, { fragment: hash });
  await verdict(reader, 'A race · Output 2').waitFor();
  await reader.endsWith(['timeout', 'immediate', 'last']);
});

test('the verdict follows the code and the jitter, and choices that no longer fit are reported', async (context) => {
  const fragment = await linkTo('process.nextTick(console.log, 1);', { choices: 't7.1.0-7.1.0' });
  const visitor = await visit(context, { fragment });
  await visitor.sees('The linked outcome no longer fits');
  await visitor.press('Show the usual run');
  await visitor.button('Show the usual run').waitFor({ state: 'detached' });
  await visitor.button('Guaranteed').waitFor();

  await visitor.paste("setTimeout(console.log, 40, 'long');\nsetTimeout(console.log, 10, 'short');");
  await verdict(visitor, 'One order, given normal timing').click();
  await card(visitor).getByRole('button', { name: 'After a long stall' }).waitFor();
  await visitor.choose('Jitter', '50 ms');
  await verdict(visitor, 'A race · 2 outputs').waitFor();
});

test('why gives the chain behind one line, and the rule or the race between two', async (context) => {
  const source = `${RACE}\nprocess.nextTick(() => queueMicrotask(() => console.log('first')));`;
  const visitor = await visit(context, { fragment: await linkTo(source) });
  const { page } = visitor;
  const why = page.getByRole('group', { name: 'What led to this line' });
  const ask = async (text, other) => {
    await visitor.press('Last step');
    await page.locator('.write', { hasText: text }).getByRole('button').dispatchEvent('click');
    await why.locator('.subject', { hasText: text }).last().waitFor();
    const option = why.getByRole('option', { name: other });
    await why.getByRole('combobox').selectOption(await option.getAttribute('value'));
  };
  await visitor.ready();

  await ask('first', 'immediate');
  await why.getByText('Ticks and microtasks are drained before').waitFor();
  assert.deepEqual(await why.locator('li p').allTextContents(), [
    'Scheduled by process.nextTick at main.js:4',
    'Scheduled by queueMicrotask at main.js:4',
  ]);
  const link = why.getByRole('button', { name: 'in nextTick' });
  await link.click();
  await visitor.isAt(Number(/\d+/.exec(await link.textContent())));
  await eventually(async () => assert.equal(await page.locator('[data-at="nextTick"]').count(), 1));

  await visitor.paste(RACE);
  await ask('immediate', 'timeout');
  await why.getByText('It is a race.').waitFor();
});
