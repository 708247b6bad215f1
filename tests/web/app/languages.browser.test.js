import assert from 'node:assert/strict';
import { test } from 'node:test';
import french from '../../../web/messages/fr/interface.ts';
import romanian from '../../../web/messages/ro/interface.ts';
import romanianPractice from '../../../web/messages/ro/practice.ts';
import { useSite } from './visitor.js';

const visit = useSite();

test('the page follows the browser’s language, then the picker, and marks a translation as such', async (context) => {
  const visitor = await visit(context, { locale: 'fr-CA' });
  const { page } = visitor;
  await visitor.button(french['transport.next']).waitFor();
  await visitor.sees(french['site.translated']);
  assert.equal(await page.locator('html').getAttribute('lang'), 'fr');

  await visitor.choose(french['site.language'], 'Română');
  await visitor.press(romanian['site.asPuzzle']);
  await page.reload();
  await visitor.sees(romanianPractice['predict.task']);
  assert.equal(await page.locator('html').getAttribute('lang'), 'ro');
});
