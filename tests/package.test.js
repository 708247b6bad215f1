// The package, installed outside the checkout in both ways.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { serveSite } from '../cli/site-server.ts';
import { launchBrowser } from '../tools/setup/browser.js';
import { findProgram, root } from '../tools/setup/machine.js';
import { workspace } from './cli/workspace.js';

const PUZZLE = "Promise.resolve().then(() => console.log('promise'));\nprocess.nextTick(() => console.log('tick'));";

const CONSUMER = {
  'package.json': '{ "private": true }',
  'puzzle.js': PUZZLE,
  'use.mts': `import { simulate, type Simulated } from 'loopline';
    const run: Simulated = await simulate(${JSON.stringify(PUZZLE)}, { module: 'esm' });
    console.log(run.stdout + (await run.step(run.output[0].step!)).lane);
    // @ts-expect-error The types know the runtimes.
    void (() => simulate('', { runtime: 'deno' }));`,
  'index.html': `<script type="module">
    import { simulate } from 'loopline';
    document.title = JSON.stringify((await simulate('console.log([1, { a: 2 }])')).stdout);
  </script>`,
};

/** Without what `npm test` sets, which would make npm act on the checkout. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_(?!config_)|npm_config_local_prefix|INIT_CWD)/.test(name)),
);
const run = (command, args, options) =>
  execFileSync(command, args, { env, encoding: 'utf8', stdio: 'pipe', ...options });

async function assertWorks(t, cwd, PATH) {
  const loopline = path.join(cwd, 'node_modules/.bin/loopline');
  assert.equal(run(loopline, ['run', 'puzzle.js'], { cwd, env: { PATH } }), 'tick\npromise\n');

  const server = spawn(loopline, ['serve', '--port', '0'], { cwd, env: { PATH } });
  t.after(() => server.kill());
  const [url] = /http\S+/.exec(await once(server.stdout, 'data'));
  const browser = await launchBrowser();
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.goto(url);
  await page.getByText(/^Step 1 of/).waitFor();
  return page;
}

test('the tarball installs with no compiler, and gives the command, the page and the typed API', async (t) => {
  const { folder: cwd } = workspace(t, CONSUMER);
  // Packing a copy with no scripts leaves the build, which other tests are reading, alone.
  const { scripts, ...manifest } = JSON.parse(readFileSync(path.join(root, 'package.json'), 'utf8'));
  const { folder: copy } = workspace(t, { 'package.json': JSON.stringify(manifest) });
  run('cp', ['-R', ...manifest.files, 'LICENSE', copy], { cwd: root });
  const tarball = run('npm', ['pack', '--silent', '--pack-destination', cwd], { cwd: copy }).trim();
  assert.deepEqual(
    Object.keys(scripts).filter((name) => name.endsWith('install')),
    [],
  );

  const PATH = path.join(cwd, 'only-node');
  mkdirSync(PATH);
  for (const program of ['node', 'npm']) symlinkSync(findProgram([program]), path.join(PATH, program));
  run('npm', ['install', '--offline', `./${tarball}`], { cwd, env: { ...env, PATH } });
  const page = await assertWorks(t, cwd, PATH);

  const tool = (name, args) => run(path.join(root, 'node_modules/.bin', name), args, { cwd });
  tool('tsc', ['use.mts', '--strict', '--module', 'nodenext', '--target', 'es2022']);
  assert.equal(run('node', ['use.mjs'], { cwd }), 'promise\ntick\nmicrotasks\n');

  tool('vite', ['build']);
  const bundled = await serveSite(path.join(cwd, 'dist'));
  t.after(bundled.close);
  await page.goto(bundled.url);
  await page.waitForFunction(() => document.title);
  assert.equal(JSON.parse(await page.title()), '[ 1, { a: 2 } ]\n');

  const notices = readFileSync(path.join(cwd, 'node_modules/loopline/dist/THIRD-PARTY-NOTICES.txt'), 'utf8');
  for (const name of ['Emscripten', 'lit-html', '@codemirror/view', 'UNICODE LICENSE'])
    assert.ok(notices.includes(name), name);
});

test('an installation from git builds itself', async (t) => {
  // A repository of the working files, so that changes are tested before they are committed.
  const { folder: repository } = workspace(t);
  const git = (...args) =>
    run('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.org', ...args], { cwd: repository });
  git('init');
  git('--work-tree', root, 'add', '--all');
  git('commit', '--no-gpg-sign', '--no-verify', '--message', 'The working files');
  assert.equal(git('ls-files', 'dist', 'lib', 'build'), '');

  const { folder: cwd } = workspace(t, CONSUMER);
  run('npm', ['install', '--prefer-offline', `git+file://${repository}`], { cwd });
  await assertWorks(t, cwd, process.env.PATH);
});
