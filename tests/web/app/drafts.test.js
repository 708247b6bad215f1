import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Drafts } from '../../../web/app/drafts.ts';

const program = (source) => ({ files: { 'main.js': source }, entry: 'main.js' });

function storageOf(entries) {
  return {
    get length() {
      return entries.size;
    },
    key: (index) => [...entries.keys()][index],
    getItem: (key) => entries.get(key) ?? null,
    setItem: (key, value) => entries.set(key, value),
    removeItem: (key) => entries.delete(key),
  };
}

function refuse() {
  throw new Error('refused');
}

test('a draft stored in format 1 opens', () => {
  const stored = '{"version":1,"savedAt":5,"program":{"files":{"main.js":"1"},"entry":"main.js","module":"esm"}}';
  const drafts = new Drafts(() => storageOf(new Map([['loopline.draft.a', stored]])));
  assert.deepEqual(drafts.all, [{ id: 'a', savedAt: 5, program: { ...program('1'), module: 'esm' } }]);
});

test('saving or removing one draft leaves the others', () => {
  const storage = storageOf(new Map());
  const drafts = new Drafts(() => storage);
  for (const id of ['a', 'b', 'c']) assert.equal(drafts.save(id, program(id)), true);
  drafts.remove('b');
  const reloaded = new Drafts(() => storage);
  assert.deepEqual(
    ['a', 'b', 'c'].map((id) => reloaded.get(id)?.program),
    [program('a'), undefined, program('c')],
  );
});

test('corrupt and newer drafts are reported and never touched', () => {
  const unreadable = [
    ['loopline.draft.a', '{"version":1,"prog'],
    ['loopline.draft.b', JSON.stringify({ version: 2, program: program('new') })],
    ['loopline.draft.c', JSON.stringify({ version: 1, program: { files: { a: 1 }, entry: 'a' } })],
    ['loopline.draft.d', 'null'],
  ];
  const entries = new Map(unreadable);
  const drafts = new Drafts(() => storageOf(entries));
  assert.deepEqual([drafts.all, drafts.hasUnreadable], [[], true]);
  drafts.save('e', program('1'));
  assert.deepEqual([...entries].slice(0, -1), unreadable);
});

for (const [name, storage] of [
  ['blocked', refuse],
  ['full', () => ({ ...storageOf(new Map()), setItem: refuse })],
]) {
  test(`with storage ${name}, saving says so and the draft lasts as long as the page`, () => {
    const drafts = new Drafts(storage);
    assert.equal(drafts.save('a', program('1')), false);
    assert.deepEqual(drafts.get('a').program, program('1'));
  });
}
