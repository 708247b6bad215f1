import assert from 'node:assert/strict';
import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { describe, test } from 'node:test';
import { loadNarration } from '../../../web/narration/index.ts';

const MESSAGES = path.join(import.meta.dirname, '../../../web/messages');

const languages = readdirSync(MESSAGES).filter((name) => existsSync(path.join(MESSAGES, name, 'index.ts')));
const files = readdirSync(path.join(MESSAGES, 'en'));
const read = async (language, file) => (await import(path.join(MESSAGES, language, file))).default;
const argumentsOf = (text) => [...new Set(text.match(/\{\w+\}/g))].sort();

/** `forms` gives a message's texts, which are compared with the English text of the same name or else with `other`. */
function faultsOf(english, translated, forms) {
  const faults = Object.keys(translated).flatMap((key) => (key in english ? [] : `${key} is not in English`));
  for (const [key, message] of Object.entries(english)) {
    if (!(key in translated)) faults.push(`${key} is missing`);
    for (const [form, text] of Object.entries(key in translated ? forms(translated[key]) : {})) {
      const model = forms(message)[form] ?? forms(message).other;
      if (String(argumentsOf(text)) !== String(argumentsOf(model))) faults.push(`${key} needs ${argumentsOf(model)}`);
      if (text.split('`').length % 2 === 0) faults.push(`${key} has an unpaired backtick`);
      if (!text.trim() !== !model.trim()) faults.push(`${key} is empty in only one of the two`);
    }
  }
  return faults;
}

const pluralForms = (message) => (typeof message === 'string' ? { other: message } : message);

test('a missing message, a stray one and a wrong argument are each found', () => {
  assert.deepEqual(faultsOf({ a: 'x', b: '{n} y' }, { b: { one: '{m} y' }, c: 'z' }, pluralForms), [
    'c is not in English',
    'a is missing',
    'b needs {n}',
  ]);
});

test('no two files of messages share a key', async () => {
  const keys = (await Promise.all(files.map((file) => read('en', file)))).flatMap(Object.keys);
  assert.deepEqual(
    keys.filter((key, index) => keys.indexOf(key) !== index),
    [],
  );
});

for (const language of languages) {
  describe(language, () => {
    const rules = new Intl.PluralRules(language);
    const categories = new Set([0, 1, 2, 20].map((count) => rules.select(count)));

    for (const file of files) {
      test(`${file} has every message, argument and plural form`, async () => {
        const [english, translated] = await Promise.all([read('en', file), read(language, file)]);
        assert.deepEqual(faultsOf(english, translated, pluralForms), []);
        const counted = Object.keys(english).filter((key) => typeof english[key] !== 'string');
        const lacksForm = (key) => [...categories].some((category) => !(category in pluralForms(translated[key])));
        assert.deepEqual(counted.filter(lacksForm), []);
      });
    }

    test('the narration has every sentence and argument', async () => {
      const [english, translated] = await Promise.all([loadNarration('en'), loadNarration(language)]);
      assert.notEqual(translated, english);
      assert.deepEqual(
        faultsOf(english, translated, ([headline, reason]) => ({ headline, reason })),
        [],
      );
    });
  });
}
