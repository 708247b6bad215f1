import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { eventually, useSite } from '../../app/visitor.js';

const visit = useSite();
const program = (name) => readFileSync(new URL(`programs/${name}.js`, import.meta.url), 'utf8');

async function open(t, name) {
  const visitor = await visit(t);
  await visitor.ready();
  assert.equal(await visitor.page.locator('.outside').count(), 0);
  await visitor.paste(program(name));
  await visitor.page.locator('.outside').waitFor();
  return visitor;
}

test('SIGTERM lets a request in flight finish, and both inputs are in the link', async (t) => {
  const visitor = await open(t, 'shutdown');
  const { page } = visitor;
  await visitor.endsWith(['listening']);
  await page.getByRole('textbox', { name: 'Path' }).fill('café <b>');
  await visitor.press('Send request');
  await visitor.button('Pause').waitFor();
  await visitor.seek('.write', 'request /caf');
  await visitor.press('Send SIGTERM');
  await visitor.seek('.narration', 'You send SIGTERM');

  const lines = ['listening', 'request /caf%C3%A9%20%3Cb%3E', 'SIGTERM', 'answered', 'closed'];
  await visitor.endsWith(lines);
  await page.getByRole('list', { name: 'What you have sent' }).getByText('200 OK', { exact: true }).waitFor();
  assert.ok(await visitor.button('Send request').isDisabled());

  await visitor.press('Share');
  const link = await eventually(async () => new URL(await page.getByRole('textbox', { name: 'Link' }).inputValue()));
  const reader = await visit(t, { fragment: link.hash });
  await reader.endsWith(lines);
  await reader.press('Remove SIGTERM');
  await reader.endsWith(lines.filter((line) => line !== 'SIGTERM' && line !== 'closed'));
});

test('typed lines answer one question each', async (t) => {
  const visitor = await open(t, 'questions');
  for (const line of ['Zoë', '41']) {
    await visitor.page.getByRole('textbox', { name: 'A line of standard input' }).fill(line);
    await visitor.press('Send line');
    await visitor.button(`Remove ${line}`).waitFor();
    await visitor.ready();
  }
  await visitor.endsWith(['Name?', 'Age?', 'Zoë is 41']);
});

test('an outside URL is marked as simulated, and its reply can be changed', async (t) => {
  const visitor = await open(t, 'outside-url');
  await visitor.endsWith(['200 {"simulated":true}', 'timer']);
  const replies = visitor.page.getByRole('group', { name: 'Simulated replies' });
  await replies.getByText('https://api.example.com/users').click();
  await replies.getByRole('textbox', { name: 'Body' }).fill('<i>mine</i>');
  await replies.getByRole('spinbutton', { name: 'Latency in ms' }).fill('900');
  await visitor.page.keyboard.press('Tab');
  await replies.getByText('900 ms').waitFor();
  await visitor.endsWith(['timer', '200 <i>mine</i>']);
});
