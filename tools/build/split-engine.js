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
const USED_AT_START = 'js/builtins/binary/atomics.cpp';

const FEATURES = ['--enable-sign-ext', '--enable-mutable-globals'];

const objectFolder = path.relative(root, process.argv[2]);
const engine = path.join(root, 'build/engine');

/** @param {string} program @param {string[]} args */
const linesOf = (program, args) =>
  execFileSync(program, args, { cwd: engine, encoding: 'utf8', maxBuffer: 1 << 28 }).split('\n');

/** What some object files define, and whether as a template or an inline function. @param {string[]} objects */
function definedIn(objects) {
  const files = objects.map((file) => path.join(root, file));
  return linesOf('llvm-nm', ['--demangle', '--defined-only', ...files]).flatMap((line) => {
    const [, type, symbol] = line.match(/^[\da-f]+ (\w) (.+)/) ?? [];
    return symbol ? [{ symbol, isWeak: 'WV'.includes(type) }] : [];
  });
}

/**
 * Most templates stay, because the optimiser merges like instances, and one with a rare name may do common work.
 * @param {{ symbol: string, isWeak: boolean }} definition
 */
const canMove = ({ symbol, isWeak }) =>
  (symbol.includes('boost::') && !symbol.includes('std::')) || (!isWeak && !/^(\w+ )?std::/.test(symbol));

/** Binaryen escapes a function's name, and numbers those that come twice. @param {string} name */
const symbolOf = (name) =>
  name
    .replace(/\\(\w\w)/g, (_, hex) => String.fromCharCode(parseInt(hex, 16)))
    .replace(/^byn\$mgfn-shared\$|[._]\d+$/g, '');

const objects = sourceFiles([objectFolder], /\.cpp\.o$/);
const objectsOf = (/** @type {string} */ start) => {
  const found = objects.filter((file) => file.includes(`.dir/${start}`));
  if (found.length === 0) throw new Error(`core/${start} is listed in tools/build/split-engine.js, but is gone.`);
  return found;
};
const rareObjects = RARELY_USED.flatMap(objectsOf).filter((file) => !objectsOf(USED_AT_START).includes(file));
const symbolsOf = (/** @type {{ symbol: string }[]} */ definitions) => new Set(definitions.map(({ symbol }) => symbol));
const rare = symbolsOf(definedIn(rareObjects).filter(canMove));
const common = symbolsOf(definedIn(objects.filter((file) => !rareObjects.includes(file))));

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
