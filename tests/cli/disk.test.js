import assert from 'node:assert/strict';
import path from 'node:path';
import { test } from 'node:test';
import { Disk } from '../../cli/disk.ts';
import { workspace } from './workspace.js';

const TREE = {
  'secret.txt': 'outside',
  'app-private/secret.txt': 'outside',
  'node_modules/above/index.js': 'above',
  'app/data.txt': 'data',
  'app/src/main.js': 'main',
  'app/src/alias.txt': { linkTo: '../data.txt' },
  'app/src/leak.txt': { linkTo: '../../secret.txt' },
  'app/src/up': { linkTo: '../..' },
  'app/src/loop': { linkTo: 'loop' },
  'app/src/node_modules': { linkTo: '../../app-private' },
};

function open(t, files) {
  const { folder } = workspace(t, files);
  const disk = new Disk(path.join(folder, 'app/src/main.js'), folder);
  return {
    read: (name) => disk.readFile(`${folder}/${name}`)?.toString(),
    list: (name) => disk.listDirectory(path.join(folder, name))?.sort(),
  };
}

test('a program reads its package and the node_modules above it', (t) => {
  const { read } = open(t, { ...TREE, 'app/package.json': '{}' });
  const names = ['app/data.txt', 'app/src/alias.txt', 'node_modules/above/index.js', 'app/src'];
  assert.deepEqual(names.map(read), ['data', 'data', 'above', 'directory']);
});

test('with no package, a program reads only its folder', (t) => {
  const { read } = open(t, TREE);
  assert.deepEqual(['app/src/main.js', 'app/data.txt', 'app/src/alias.txt'].map(read), ['main', undefined, undefined]);
});

test('no path or link leads outside', (t) => {
  const { read, list } = open(t, { ...TREE, 'app/package.json': '{}' });
  const outside = [
    'secret.txt',
    'app/../secret.txt',
    'app-private/secret.txt',
    'app/src/leak.txt',
    'app/src/up/secret.txt',
  ];
  for (const name of [...outside, 'app/src/node_modules/secret.txt', 'app/src/loop', 'app/\0'])
    assert.equal(read(name), undefined, name);
  assert.deepEqual(list('.'), ['app', 'node_modules']);
  assert.deepEqual(list('app/src'), ['alias.txt', 'main.js']);
  assert.equal(list('app/src/up'), undefined);
});
