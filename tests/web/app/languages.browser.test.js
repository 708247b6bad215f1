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
  await visitor.sees('traduit de l’anglais par un modèle');
  assert.equal(await page.locator('html').getAttribute('lang'), 'fr');

  await visitor.press(french['transport.last']);
  await visitor.sees('Le processus se termine avec le code 0.');

  await visitor.choose(french['site.language'], 'Română');
  await visitor.sees('Procesul se termină cu codul 0.');
  await visitor.press(romanian['site.asPuzzle']);
  await page.waitForURL(/puzzle=1/);
  await page.reload();
  await visitor.sees(romanianPractice['predict.task']);
  assert.equal(await page.locator('html').getAttribute('lang'), 'ro');

  await visitor.open('#learn/classic-puzzle');
  await visitor.sees('Cinci linii, cinci mesaje.');
  await visitor.choose(romanian['site.language'], 'Indonesia');
  await visitor.sees('Lima baris, lima pesan.');
  await visitor.sees('diterjemahkan dari bahasa Inggris oleh model');
});
