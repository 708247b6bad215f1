import assert from 'node:assert/strict';
import { chmodSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { runProcess } from '../../../tools/corpus/cases.js';
import { root } from '../../../tools/setup/machine.js';
import { workspace } from '../../cli/workspace.js';

/** Runs a trivial command through the set-up, on a machine whose only installer, if any, is `script`. */
function machine(t, name, script) {
  const { folder } = workspace(
    t,
    name ? { [name]: `#!/bin/sh\necho "$@" >> "$LOOPLINE_CACHE/calls"\n${script}\n` } : {},
  );
  if (name) chmodSync(path.join(folder, name), 0o755);
  const env = { PATH: folder, LOOPLINE_CACHE: folder };
  return {
    setUp: () => runProcess(process.execPath, [path.join(root, 'tools/exec.js'), process.execPath, '-v'], { env }),
    calls: () => readFileSync(path.join(folder, 'calls'), 'utf8').trim().split('\n'),
  };
}

test('with no installer, the set-up says how to get one', async (t) => {
  const { exit, stderr } = await machine(t).setUp();
  assert.match(stderr, /^Loopline .* micromamba, mamba or conda[^]*https:\/\//);
  assert.equal(exit, 1);
});

test('the environment is made once, from conda-forge alone, however many ask for it', async (t) => {
  const { setUp, calls } = machine(t, 'conda', '/bin/mkdir "$5"');
  const results = [...(await Promise.all([setUp(), setUp()])), await setUp()];
  assert.deepEqual(
    results.map(({ exit }) => exit),
    [0, 0, 0],
  );
  assert.equal(calls().length, 1);
  assert.match(calls()[0], /--override-channels --channel conda-forge emscripten=/);
});

test('an installation that failed is tried again', async (t) => {
  const { setUp, calls } = machine(t, 'mamba', '/bin/mkdir "$5"; exit 1');
  for (let attempt = 0; attempt < 2; attempt++) assert.match((await setUp()).stderr, /mamba could not install/);
  assert.equal(calls().length, 2);
});
