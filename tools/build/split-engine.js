// node tools/build/split-engine.js BUILD_FOLDER: runs after each link, in build/engine. It keeps the linker's module as
// core.named.wasm, for profilers, and writes it without names twice: whole as core.wasm, and for the page as engine.wasm
// and extras.wasm.
import { execFileSync } from 'node:child_process';
import { renameSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { root, sourceFiles } from '../setup/machine.js';

/** The folders and files of core/ whose code is downloaded only when one of its functions is called. */
const RARELY_USED = [
  ...['browser/', 'node/crypto/', 'node/zlib/', 'node/threads/ports_binding', 'node/threads/threads_binding'],
  ...['node/threads/port_watcher', 'node/handles/handles_binding', 'node/handles/socket_watcher'],
  ...['bigint', 'binary', 'locale', 'uri', 'weak'].map((name) => `js/builtins/${name}/`),
];

/** Every thread starts by calling into this file of those folders. */
const USED_AT_START = '/binary/atomics.cpp';

const FEATURES = ['--enable-sign-ext', '--enable-mutable-globals'];

const objectFolder = path.relative(root, process.argv[2]);
const engine = path.join(root, 'build/engine');

/** @param {string} program @param {string[]} args */
const linesOf = (program, args) =>
  execFileSync(program, args, { cwd: engine, encoding: 'utf8', maxBuffer: 1 << 28 }).split('\n');

/** The functions that some object files define. @param {string[]} objects @param {string[]} options */
function definedIn(objects, ...options) {
  const files = objects.map((file) => path.join(root, file));
  return new Set(linesOf('llvm-nm', ['--demangle', '--defined-only', '--format=just-symbols', ...options, ...files]));
}

/** Binaryen escapes a function's name, and numbers those that come twice. @param {string} name */
const symbolOf = (name) =>
  name
    .replace(/\\(\w\w)/g, (_, hex) => String.fromCharCode(parseInt(hex, 16)))
    .replace(/^byn\$mgfn-shared\$|[._]\d+$/g, '');

const objects = sourceFiles([objectFolder], /\.cpp\.o$/);
const isRare = (/** @type {string} */ file) =>
  RARELY_USED.some((start) => file.includes(`.dir/${start}`)) && !file.includes(USED_AT_START);
const rareObjects = objects.filter(isRare);
// Most templates stay, because the optimiser merges like instances, and one with a rare name may do common work.
const ofBoost = [...definedIn(rareObjects)].filter((symbol) => symbol.includes('boost::') && !symbol.includes('std::'));
const ours = [...definedIn(rareObjects, '--no-weak')].filter((symbol) => !/^(\w+ )?std::/.test(symbol));
const rare = new Set([...ours, ...ofBoost]);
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
