import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { runProcess } from '../../../../tools/corpus/cases.js';
import { rewriteModules } from '../../../../web/player/source/module-rewrite.ts';
import { workspace } from '../../../cli/workspace.js';

/** What real Node prints for main.js. It must succeed. */
async function realOutput(t, files, module) {
  const manifest = JSON.stringify({ type: module === 'esm' ? 'module' : 'commonjs' });
  const { folder: cwd } = workspace(t, { ...files, 'package.json': manifest });
  const { stdout, stderr, exit } = await runProcess(process.execPath, ['main.js'], { cwd });
  assert.equal(exit, 0, `${stderr}\n${Object.values(files).join('\n\n')}`);
  return stdout;
}

const PROGRAMS = {
  cjs: {
    'built-in modules and wrapper variables': {
      'main.js': `#!/usr/bin/env node
'use strict';
const path = require('node:path')
const { basename: base, sep } = require("path");
const EventEmitter = require('events');
const format = require('util').format;
const { EOL = '' } = require('os'), two = 2;
if (require.main === module) console.log(base(__filename), sep, new EventEmitter().eventNames(), two);
console.log(format('%d', 1), path.isAbsolute({ __dirname }.__dirname), require('os').EOL === EOL);`,
    },
    'every way to export': {
      'main.js': `const named = require('./named');
const { a, b: c } = require('./lib/list.js');
const single = require('./lib');
const { x } = require('./object');
const changing = require('./changing');
const data = require('./data.json');
require('./effect.cjs');
console.log(named.one, named.two(), a, c, single(), x, changing.bump(), changing.count, data);`,
      'named.js': 'exports.one = 1;\nfunction two() { return 2; }\nmodule.exports.two = two;',
      'lib/list.js': 'const a = 3, b = 4;\nmodule.exports = { a, b };',
      'lib/index.js': "const { a } = require('./list');\nmodule.exports = () => a;",
      'object.js': 'module.exports = { x: 5, y() {} };',
      'changing.js': 'exports.count = 0;\nexports.bump = () => ++exports.count;',
      'data.json': '[6]',
      'effect.cjs': "console.log('effect', typeof module);",
    },
  },
  esm: {
    'built-in modules, import.meta and top-level await': {
      'main.js': `import path, { basename as base } from 'node:path';
import * as util from 'node:util';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
const require = createRequire(import.meta.url);
const __filename = fileURLToPath(import.meta.url);
const __dirname = path.dirname(__filename);
console.log(base(__filename), __dirname === import.meta.dirname, util.format('%d', 1), require('os').EOL);
console.log(await Promise.resolve(\`two
lines\`), new URL(import.meta.url).protocol);
for await (const item of [1]) console.log(item);`,
    },
    'every way to export': {
      'main.js': `import only from './only.js';
import Mixed, { a, b, renamed, default as Again } from './mixed.js';
import * as all from './all.js';
import data from './data.json' with { type: 'json' };
import kept from './kept.mjs';
console.log(only(), Mixed.name, Again === Mixed, a, b, renamed(), all.a, all.first, all.inner.b, data, kept);`,
      'only.js': 'export default () => 1;',
      'mixed.js': `export const a = 2, { b } = { b: 3 };
function local() { return 4; }
export { local as renamed };
export default class Mixed {}`,
      'all.js': `export * from './mixed.js';
export { a as first } from './mixed.js';
export * as inner from './mixed.js';`,
      'data.json': '[5]',
      'kept.mjs': 'export default 6;',
    },
  },
};

for (const [module, programs] of Object.entries(PROGRAMS)) {
  const other = module === 'cjs' ? 'esm' : 'cjs';
  describe(`${module} rewritten as ${other}, and back, prints the same in real Node`, () => {
    for (const [name, files] of Object.entries(programs)) {
      test(name, async (t) => {
        const expected = await realOutput(t, files, module);
        const rewritten = rewriteModules(files, other);
        assert.equal(await realOutput(t, rewritten, other), expected);
        assert.equal(await realOutput(t, rewriteModules(rewritten, module), module), expected);
      });
    }
  });
}

test('the rewrite reads as a person would have written it', () => {
  const commonJs = "const fs = require('node:fs');\nconst { a, b: c } = require('x');\n\nfs.stat(__filename, a);\n";
  const esModule = "import fs from 'node:fs';\nimport { a, b as c } from 'x';\n\nfs.stat(import.meta.filename, a);\n";
  assert.deepEqual(rewriteModules({ 'main.js': commonJs }, 'esm'), { 'main.js': esModule });
  assert.deepEqual(rewriteModules({ 'main.js': esModule }, 'cjs'), { 'main.js': commonJs });
});

test('code that only mentions module words is left alone', () => {
  const files = {
    'main.js': "// require('a')\nasync function f() { await import('b'); }\nlog('export', a.exports);\n",
  };
  assert.deepEqual(rewriteModules(files, 'esm'), files);
  assert.deepEqual(rewriteModules(files, 'cjs'), files);
});
