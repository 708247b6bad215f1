// node tools/build/split-engine.js BUILD_FOLDER: runs after each link, in build/engine. It keeps the linker's module as
// core.named.wasm, for profilers, and writes it without names twice: whole as core.wasm, and for the page as engine.wasm
// and extras.wasm.
import { execFileSync } from 'node:child_process';
import { renameSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { root, sourceFiles } from '../setup/machine.js';

/** The folders of core/ whose code is downloaded only when one of its functions is called. */
const RARELY_USED = /\.dir\/(browser|node\/(crypto|zlib)|js\/builtins\/(bigint|binary|locale|uri|weak))\//;

/** Every thread starts by calling into this file of those folders. */
const USED_AT_START = '/binary/atomics.cpp';

const FEATURES = ['--enable-sign-ext', '--enable-mutable-globals'];

const objectFolder = path.relative(root, process.argv[2]);
const engine = path.join(root, 'build/engine');

/** @param {string} program @param {string[]} args */
const linesOf = (program, args) =>
  execFileSync(program, args, { cwd: engine, encoding: 'utf8', maxBuffer: 1 << 28 }).split('\n');

/** The functions that some object files define. @param {string[]} objects */
function definedIn(objects) {
  const files = objects.map((file) => path.join(root, file));
  return new Set(linesOf('llvm-nm', ['--demangle', '--defined-only', '--format=just-symbols', ...files]));
}

/** Binaryen escapes a function's name, and numbers those that come twice. @param {string} name */
const symbolOf = (name) =>
  name
    .replace(/\\(\w\w)/g, (_, hex) => String.fromCharCode(parseInt(hex, 16)))
    .replace(/^byn\$mgfn-shared\$|[._]\d+$/g, '');

const objects = sourceFiles([objectFolder], /\.cpp\.o$/);
const isRare = (/** @type {string} */ file) => RARELY_USED.test(file) && !file.includes(USED_AT_START);
const rare = definedIn(objects.filter(isRare));
const common = definedIn(objects.filter((file) => !isRare(file)));

renameSync(path.join(engine, 'core.wasm'), path.join(engine, 'core.named.wasm'));
// Sorted by name, like functions are neighbours, which gzip rewards with 2%.
const sort = ['--reorder-functions-by-name', '--print-function-map', '--debuginfo'];
const names = linesOf('wasm-opt', [...FEATURES, ...sort, 'core.named.wasm', '-o', 'sorted.wasm'])
  .map((line) => line.slice(line.indexOf(':') + 1))
  .filter((name) => rare.has(symbolOf(name)) && !common.has(symbolOf(name)) && name !== '');
writeFileSync(path.join(engine, 'rare-functions.txt'), names.join('\n'));

const parts = ['-o1', 'engine.wasm', '-o2', 'extras.wasm'];
linesOf('wasm-split', [...FEATURES, 'sorted.wasm', '--split-funcs=@rare-functions.txt', ...parts]);
linesOf('wasm-opt', [...FEATURES, '--strip-debug', 'sorted.wasm', '-o', 'core.wasm']);
