// Writes core/node/generated/surface.inc: the modules, globals and members that the Node running this script has.
// Loopline refuses by name whatever is on this list and not simulated. Run it with Node 22.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { builtinModules, createRequire } from 'node:module';
import { runInNewContext } from 'node:vm';

const OUTPUT = new URL('../../core/node/generated/surface.inc', import.meta.url);
const PREFIXED_MODULES = ['node:sea', 'node:sqlite', 'node:test', 'node:test/reporters'];
const LINE_WIDTH = 110;

const require = createRequire(import.meta.url);

/**
 * The enumerable members that have a value. A function's name is followed by "()", and an object's by "{}".
 * @param {Record<string, unknown>} object
 * @param {string[]} names
 */
function membersOf(object, names = Object.keys(object)) {
  return names
    .filter((name) => object[name] !== undefined)
    .map(
      (name) => name + (typeof object[name] === 'function' ? '()' : object[name] === Object(object[name]) ? '{}' : ''),
    );
}

/** The globals that Node adds to the language's own. */
function nodeGlobals() {
  const language = new Set(runInNewContext('Object.getOwnPropertyNames(globalThis)'));
  const names = Object.getOwnPropertyNames(globalThis).filter((name) => !language.has(name));
  return membersOf(globalThis, [...names, 'WebAssembly']);
}

/** Asked of a fresh process, since loading `domain` and others changes this one. */
function processMembers() {
  const input = `console.log(JSON.stringify((${membersOf})(process).filter((name) => name !== '_eval')))`;
  return JSON.parse(execFileSync(process.execPath, [], { input, encoding: 'utf8' }));
}

/** @param {string} owner @param {string[]} members */
function row(owner, members) {
  const lines = [''];
  for (const member of members) {
    if (lines[lines.length - 1].length + member.length >= LINE_WIDTH) lines.push('');
    lines[lines.length - 1] += `${member} `;
  }
  return `{"${owner}",\n${lines.map((line) => ` "${line}"`).join('\n')}},\n`;
}

process.removeAllListeners('warning');
const rows = [row('globalThis', nodeGlobals())];
for (const name of [...builtinModules, ...PREFIXED_MODULES]) {
  rows.push(row(name, name === 'process' ? processMembers() : membersOf(require(name))));
}
writeFileSync(OUTPUT, `// Written by tools/node/list-surface.js from Node ${process.versions.node}.\n${rows.join('')}`);
