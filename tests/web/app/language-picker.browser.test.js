import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useSite } from './visitor.js';

const visit = useSite();

test('the page opens in the browser’s language, says that a model translated it, and can change', async (context) => {
  const visitor = await visit(context, { locale: 'fr-CA' });
  const { page } = visitor;
  await visitor.sees('traduit de l’anglais par un modèle');
  await visitor.press('Dernière étape');
  await visitor.sees('Le processus se termine avec le code 0.');

  await page.getByRole('combobox', { name: 'Langue' }).selectOption('ro');
  await visitor.sees('Procesul se termină cu codul 0.');
  assert.equal(await page.locator('html').getAttribute('lang'), 'ro');

  await visitor.open('#learn/classic-puzzle');
  await visitor.sees('Cinci linii, cinci mesaje.');
  await page.getByRole('combobox', { name: 'Limbă' }).selectOption('id');
  await visitor.sees('Lima baris, lima pesan.');
  await visitor.sees('diterjemahkan dari bahasa Inggris oleh model');
});
