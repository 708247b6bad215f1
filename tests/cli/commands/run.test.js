import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { oracleNode } from '../../../tools/setup/environments.js';
import { runProcess } from '../../../tools/corpus/cases.js';
import { assertRefused, CLI, PUZZLE, workspace } from '../workspace.js';

test("it gives the program's streams, arguments and exit code", async (t) => {
  const { loopline } = workspace(t, {
    'a.js': "console.log(process.argv.slice(2).join()); console.error('é'); process.exitCode = 3;",
  });
  assert.deepEqual(await loopline(['run', 'a.js', '--', '--help', 'x']), {
    stdout: '--help,x\n',
    stderr: 'é\n',
    exit: 3,
  });
});

test('the module kind is as Node decides, unless the option sets it', async (t) => {
  const { loopline } = workspace(t, { 'a.js': PUZZLE, 'esm/a.js': PUZZLE, 'esm/package.json': '{"type":"module"}' });
  assert.equal((await loopline(['run', 'a.js'])).stdout, 'tick\npromise\n');
  assert.equal((await loopline(['run', 'a.js', '--module', 'esm'])).stdout, 'promise\ntick\n');
  assert.equal((await loopline(['run', 'esm/a.js'])).stdout, 'promise\ntick\n');
});

test('a file with a BOM, CRLF, a shebang or an awkward name runs like a clean one', async (t) => {
  const files = {
    'bom.js': `\uFEFF${PUZZLE}`,
    'mon essai é #1%.cjs': `#!/usr/bin/env node\n${PUZZLE}`.replaceAll('\n', '\r\n'),
  };
  const { loopline } = workspace(t, files);
  for (const name of Object.keys(files)) assert.equal((await loopline(['run', name])).stdout, 'tick\npromise\n');
});

test('a scenario runs from its file or its folder, in either form', async (t) => {
  const { loopline } = workspace(t, {
    'lesson/scenario.json': '{ "version": 1, "entry": "main.js", "env": { "WHO": "you" } }',
    'lesson/main.js': 'console.log(process.env.WHO);',
    'lesson/esm/main.js': 'console.log(typeof import.meta);',
    'newer.json': '{ "version": 2 }',
  });
  assert.equal((await loopline(['run', 'lesson/scenario.json'])).stdout, 'you\n');
  assert.equal((await loopline(['run', 'lesson', '--module', 'esm'])).stdout, 'object\n');
  assertRefused(await loopline(['run', 'newer.json']), /newer Loopline/);
});

test("a syntax error is the program's failure", async (t) => {
  const { exit, stderr } = await workspace(t, { 'a.js': 'let = = 1;' }).loopline(['run', 'a.js']);
  assert.match(stderr, /SyntaxError/);
  assert.equal(exit, 1);
});

test('an unsupported API is named with its line, after the output so far', async (t) => {
  const { loopline } = workspace(t, {
    'a.js': "console.log('before');\ntry { require('node:dgram').createSocket('udp4'); } catch {}",
  });
  const result = await loopline(['run', 'a.js']);
  assertRefused(result, /a\.js:2:\d+: .*dgram/);
  assert.equal(result.stdout, 'before\n');
});

test('a program that never ends is stopped, and told apart by its kind', async (t) => {
  const endless = [
    ['while (true) {}', /spinning/],
    ['(function again() { process.nextTick(again); })();', /starved by ticks/],
    ['setInterval(() => {}, 10);', /still alive/],
  ];
  for (const [source, message] of endless) {
    assertRefused(await workspace(t, { 'a.js': source }).loopline(['run', 'a.js', '--budget', '0.003']), message);
  }
});

test('piped input reaches the program as it does in Node', async (t) => {
  const files = {
    'sync.js': "console.log(require('fs').readFileSync(0, 'utf8'));",
    'lines.js':
      "require('readline').createInterface({ input: process.stdin }).on('line', console.log).on('close', () => console.log('end'));",
  };
  const { folder, loopline } = workspace(t, files);
  const input = 'one\ndeux é\n';
  for (const name of Object.keys(files)) {
    const real = await runProcess(await oracleNode('node22'), [name], { cwd: folder, input });
    assert.deepEqual(await loopline(['run', name], { input }), real);
  }
});

test('a pipe that is left open does not hold up a program that ignores it', async (t) => {
  const { folder } = workspace(t, { 'a.js': PUZZLE });
  const child = spawn(process.execPath, [CLI, 'run', 'a.js'], { cwd: folder, signal: t.signal });
  assert.deepEqual(await once(child, 'exit'), [0, null]);
});

test('a program changes no real file, and sees neither outside files nor the real environment', async (t) => {
  const source = `const fs = require('fs');
    fs.writeFileSync('app/new.txt', 'new');
    fs.writeFileSync('app/data.txt', fs.readFileSync('app/data.txt') + '!');
    console.log(fs.readFileSync('app/data.txt', 'utf8'), process.env.TOKEN);
    for (const name of ['secret.txt', 'app/leak.txt']) fs.readFile(name, (error) => console.log(error.code));`;
  const { folder, loopline } = workspace(t, {
    'app/a.js': source,
    'app/data.txt': 'data',
    'app/leak.txt': { linkTo: '../secret.txt' },
    'secret.txt': 'outside',
  });
  const { stdout } = await loopline(['run', 'app/a.js'], { env: { TOKEN: 'private' } });
  assert.equal(stdout, 'data! undefined\nENOENT\nENOENT\n');
  assert.deepEqual(readdirSync(path.join(folder, 'app')).sort(), ['a.js', 'data.txt', 'leak.txt']);
  assert.equal(readFileSync(path.join(folder, 'app/data.txt'), 'utf8'), 'data');
});
