import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { runProcess } from '../../tools/corpus/cases.js';
import { oracleNode } from '../../tools/setup/environments.js';
import { CLI } from '../cli/workspace.js';

const cwd = path.join(import.meta.dirname, 'programs');

for (const file of readdirSync(cwd)) {
  test(`${file} runs its package from node_modules and prints what Node prints`, async () => {
    const real = await runProcess(await oracleNode('node22'), [file], { cwd });
    assert.equal(real.exit, 0, real.stderr);
    assert.notEqual(real.stdout, '');
    assert.deepEqual(await runProcess(process.execPath, [CLI, 'run', file], { cwd }), real);
  });
}
