import assert from 'node:assert/strict';
import { test } from 'node:test';
import { repairPaste } from '../../../../web/player/source/paste-repairs.ts';

const REPAIRED = [
  ['curly single quotes', 'log(‘a’, ‘b’);', "log('a', 'b');", ['quotes']],
  ['curly double quotes', 'log(“a”);', 'log("a");', ['quotes']],
  ['an apostrophe between curly quotes', 'log(‘it’s’);', "log('it’s');", ['quotes']],
  ['quotes that both curl the same way', 'log(’a’, ”b”);', `log('a', "b");`, ['quotes']],
  ['an address between curly quotes', 'get(‘http://a’, ‘b’);', "get('http://a', 'b');", ['quotes']],
  ['non-breaking spaces', 'let\u00a0a\u202f=\u200b 1;', 'let a = 1;', ['spaces']],
  ['fences', '```js\nlog(1);\n```\n', 'log(1);\n', ['fences']],
  ['fences with CRLF', '```js\r\nlog(1);\r\n```\r\n', 'log(1);\r\n', ['fences']],
  ['prose around fences', 'Try `this`:\n\n~~~javascript\nlog(1);\n~~~\nDone.', 'log(1);\n', ['fences']],
  ['a fence that is never closed', '```js\nlog(1);\n', 'log(1);\n', ['fences']],
  ['a fence that is never opened', 'log(1);\n```\n', 'log(1);\n', ['fences']],
  ['all three at once', '```\nlog(‘a’,\u00a01);\n```', "log('a', 1);\n", ['fences', 'quotes', 'spaces']],
];

for (const [name, pasted, source, kinds] of REPAIRED) {
  test(`repairs ${name}`, () => assert.deepEqual(repairPaste(pasted), { source, kinds }));
}

const UNTOUCHED = [
  ['in a string', `log('“quoted”\u00a0text', "it’s ‘so’");`],
  ['in a comment', '// it’s “fine”\u00a0here\n/* ‘too’ */'],
  ['in an example in a comment', '/*\n```js\nlog(1);\n```\n*/\nlog(2);'],
  ['in a template', 'log(`“a”\n~~~\nb`);'],
];

for (const [name, source] of UNTOUCHED) {
  test(`leaves the same characters alone ${name}`, () => assert.deepEqual(repairPaste(source), { source, kinds: [] }));
}

// A search that starts again at each of them would take hours.
test('a megabyte of marks that are never closed is read to its end', () => {
  for (const mark of ["\\'", '\\"', '\\`', '„', '‚']) assert.deepEqual(repairPaste(mark.repeat(500_000)).kinds, []);
  assert.equal(repairPaste('```js\n'.repeat(200_000)).source, '');
});
