// What a real runtime has and the engine lacks stops the run by name. The corpus cannot hold such cases.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { run } from '../../../web/engine/programs.js';

const REFUSED = [
  ['node22', 'new Intl.NumberFormat()', 'Intl.NumberFormat'],
  ['node22', '(function f() { return f.arguments; })()', 'function.arguments'],
  ['node24', "RegExp.escape('a')", 'RegExp.escape'],
  ['browser', "RegExp.escape('a')", 'RegExp.escape'],
  ['browser', 'new Map().getOrInsert(1, 2)', 'Map.prototype.getOrInsert'],
  ['node24', 'using file = null', 'using'],
  ['node24', 'for (await using file of []);', 'using'],
  ['browser', 'using file = null', 'using'],
  ['node24', '/(?i:a)b/', 'RegExp modifiers'],
  ['node24', '/(?<a>1)|(?<a>2)/', 'a group name used twice in a RegExp'],
];

for (const [runtime, source, name] of REFUSED) {
  test(`${name} is refused by name on ${runtime}, and no catch hides it`, async () => {
    const { ending } = (await run(`try { ${source}; } catch {}`, { runtime })).result;
    assert.deepEqual([ending.kind, ending.name], ['unsupported', name]);
  });
}

test('newer syntax is a syntax error on Node 22, and a mere mistake is one on Node 24', async () => {
  for (const [runtime, source] of [
    ['node22', 'using file = null'],
    ['node24', 'amusing file = null'],
    ['node24', '/(?x)/'],
  ]) {
    assert.equal((await run(source, { runtime })).result.ending.kind, 'syntaxError', source);
  }
});

test('a program can test for a refused method, and finds it only where the real runtime has it', async () => {
  const source = 'console.log(typeof RegExp.escape, typeof Map.prototype.getOrInsert)';
  const printedOn = async (runtime) => (await run(source, { runtime })).result.output[0].text;
  assert.equal(await printedOn('node22'), 'undefined undefined\n');
  assert.equal(await printedOn('node24'), 'function undefined\n');
  assert.equal(await printedOn('browser'), 'function function\n');
});
