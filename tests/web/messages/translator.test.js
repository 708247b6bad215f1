import assert from 'node:assert/strict';
import { test } from 'node:test';
import english from '../../../web/messages/en/interface.ts';
import { translator } from '../../../web/messages/translator.ts';

test('arguments are filled in once, as they are', () => {
  assert.equal(translator()('code.renameFile', { name: '$& {name}.js' }), 'Rename $& {name}.js');
});

test('counts are grouped, and line numbers are not', () => {
  const t = translator();
  assert.equal(t('transport.position', { step: 1200, total: 30000 }), 'Step 1,200 of 30,000');
  assert.match(t('code.syntaxError', { file: 'a.js', line: 1200, column: 1, message: '' }), /line 1200,/);
});

test('a plural form is chosen by the rules of the language', () => {
  const forms = { one: 'un minuteur', few: 'câteva', other: 'mai multe' };
  const say = (language, count) =>
    translator(language, { ...english, 'holder.timer': forms })('holder.timer', { count });
  assert.deepEqual(
    [say('fr', 0), say('ro', 2), say('ro', 20), say('id', 1)],
    [forms.one, forms.few, forms.other, forms.other],
  );
});
