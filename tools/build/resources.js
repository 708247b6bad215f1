// Writes what the engine fetches on first use into build/engine/resources: guest libraries and Unicode tables.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { minifySync } from 'vite';
import { root, sourceFiles } from '../setup/machine.js';

const FOLDERS = ['core/host/lib', 'core/node/lib', 'core/browser/lib', 'core/js/resources'];
const OUTPUT = path.join(root, 'build/engine/resources');

/** Drops comments and spaces only: programs can see the names of functions, and error messages quote variables. */
function compact(/** @type {string} */ file, /** @type {string} */ source) {
  const { code, errors } = minifySync(file.replace(/\.js$/, '.cjs'), source, { compress: false, mangle: false });
  if (errors.length > 0) throw new Error(`${file}: ${errors[0].message}`);
  return code;
}

rmSync(OUTPUT, { recursive: true, force: true });
for (const folder of FOLDERS) {
  for (const file of sourceFiles([folder], /\.(js|txt)$/)) {
    const source = readFileSync(path.join(root, file), 'utf8');
    const target = path.join(OUTPUT, path.relative(folder, file));
    mkdirSync(path.dirname(target), { recursive: true });
    // Two libraries of one name are an error.
    writeFileSync(target, file.endsWith('.js') ? compact(file, source) : source, { flag: 'wx' });
  }
}

// Keeps tsc out of the generated glue code, so that it checks the same files before and after a build.
writeFileSync(path.join(OUTPUT, '../core.d.ts'), 'declare const createCore: unknown;\nexport default createCore;\n');
