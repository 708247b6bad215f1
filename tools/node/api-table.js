// Asks the built engine which of real Node's modules, members and globals it has, and words the manual's page on them.
/** @import { Simulator } from '../../web/engine/simulator.ts' */
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { textOf } from '../../web/engine/result.ts';
import { root } from '../setup/machine.js';

export const API_PAGE = path.join(root, 'docs/supported-api.md');

/** @param {string} name */
const isPublic = (name) => !name.startsWith('_');

/** Each public module of real Node, and `globalThis`, with its public members. @returns {[string, string[]][]} */
function realSurface() {
  const rows = readFileSync(path.join(root, 'core/node/generated/surface.inc'), 'utf8').matchAll(
    /^\{"(.+?)",([^]*?)"\},$/gm,
  );
  /** @type {[string, string[]][]} */
  const owners = Array.from(rows, ([, owner, members]) => [owner, (members.match(/[\w$]+/g) ?? []).filter(isPublic)]);
  return owners.filter(([owner]) => isPublic(owner));
}

/** Prints "+" once it has the owner, and then each member that is real. A function that stands in has no `length`. */
const PROBE = `const [name, ...members] = require('./members.json');
const owner = name === 'globalThis' ? globalThis : require(name);
console.log('+');
for (const member of members) {
  const value = owner[member];
  if (typeof value === 'object' && value !== null) Object.keys(value);
  console.log(typeof value !== 'function' || Object.hasOwn(value, 'length') ? member : '');
}`;

/** The members that are simulated, or undefined if the module is refused. @param {Simulator} simulator @param {string} owner @param {string[]} members */
async function simulatedMembers(simulator, owner, members) {
  const found = [];
  // A refusal ends the run, so another starts after the member that caused it.
  for (let next = 0; next === 0 || next < members.length;) {
    const files = { 'main.js': PROBE, 'members.json': JSON.stringify([owner, ...members.slice(next)]) };
    const simulation = simulator.start({ files, entry: 'main.js', trace: false });
    const result = await simulation.run();
    simulation.dispose();
    if (result.exitCode) throw new Error(`Probing ${owner} failed: ${textOf(result, 'stderr')}`);
    const [loaded, ...lines] = textOf(result, 'stdout').split('\n').slice(0, -1);
    if (!loaded) return undefined;
    found.push(...lines.filter(Boolean));
    next += lines.length + 1;
  }
  return found;
}

/** @param {string[]} names */
const listed = (names) =>
  names
    .toSorted()
    .map((name) => `\`${name}\``)
    .join(' ');

/** @param {Simulator} simulator */
export async function describeApi(simulator) {
  const rows = [];
  const refusedModules = [];
  for (const [owner, members] of realSurface()) {
    const simulated = await simulatedMembers(simulator, owner, members);
    const title = owner === 'globalThis' ? 'Globals' : `\`${owner}\``;
    if (simulated)
      rows.push(`| ${title} | ${listed(simulated)} | ${listed(members.filter((name) => !simulated.includes(name)))} |`);
    else refusedModules.push(owner);
  }
  return `# Supported API

Every public module, member and global of Node 22, and whether Loopline simulates it. Using one that is refused stops the
run with its name. A simulated member may still refuse an option: see [what differs](libraries.md#what-differs-from-node).

\`node tools/node/write-api-table.js\` writes this page by asking the built engine, and a test checks that it is current.

| Module | Simulated | Refused |
|---|---|---|
${rows.join('\n')}

## Refused modules

${listed(refusedModules)}
`;
}
