import assert from 'node:assert/strict';
import { test } from 'node:test';
import { decodeLink, encodeLink } from '../../../web/formats/link.ts';
import { assertRefused, workspace } from '../workspace.js';

test('it makes the link that the page would', async (t) => {
  const { loopline } = workspace(t, { 'a.js': '\uFEFFconsole.log("é");', 'unused.js': '' });
  const { stdout } = await loopline(['link', 'a.js', '--base', 'https://example.org/loop/', '--runtime', 'node18']);
  const program = { files: { 'a.js': 'console.log("é");' }, entry: 'a.js', runtime: 'node18' };
  assert.equal(stdout, `https://example.org/loop/#${await encodeLink({ program })}\n`);
});

test('a link holds the files that the program reads, and the module kind of its package', async (t) => {
  const files = { 'src/a.js': "import '../lib/b.cjs';", 'lib/b.cjs': "require('./c.json');", 'lib/c.json': '1' };
  const { loopline } = workspace(t, { ...files, 'package.json': '{ "type": "module" }', '.env': 'private' });
  const { stdout, stderr } = await loopline(['link', 'src/a.js']);
  assert.deepEqual(await decodeLink(stdout), { program: { files, entry: 'src/a.js', module: 'esm' } });
  assert.equal(stderr, 'The link also holds lib/c.json.\n');
});

test("a scenario's link holds its program without its lesson, and says that it holds no arguments", async (t) => {
  const { loopline } = workspace(t, {
    'scenario.json': '{ "version": 1, "entry": "a.js" }',
    'a.js': '1',
    'lesson.json': '{}',
  });
  const { stdout, stderr } = await loopline(['link', '.', '--', 'x']);
  assert.deepEqual(await decodeLink(stdout), { program: { files: { 'a.js': '1' }, entry: 'a.js' } });
  assert.match(stderr, /does not hold the program's arguments/);
});

test('what a link cannot hold is refused', async (t) => {
  const { loopline } = workspace(t, {
    'package.js': "require('left');",
    'node_modules/left/index.js': '',
    'largest.js': ' '.repeat(1_000_000),
    'large.js': ' '.repeat(1_000_001),
  });
  assertRefused(await loopline(['link', 'package.js']), /node_modules\/left\/index\.js.*npm packages/);
  assert.equal((await loopline(['link', 'largest.js'])).exit, 0);
  assertRefused(await loopline(['link', 'large.js']), /1 MB/);
});
