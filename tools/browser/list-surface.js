// node tools/browser/list-surface.js: lists what real Chromium has, so that what is not simulated is refused by name.
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { root } from '../setup/machine.js';
import { openChromium } from './chromium.js';

/** The interfaces that are simulated in part. */
const INTERFACES = `Node CharacterData Text Comment DocumentFragment Document Element HTMLElement HTMLAnchorElement
  HTMLButtonElement HTMLInputElement HTMLFormElement HTMLImageElement HTMLCanvasElement HTMLSelectElement
  HTMLTextAreaElement HTMLLabelElement HTMLTableElement HTMLDialogElement HTMLDetailsElement HTMLOptionElement
  HTMLTemplateElement HTMLMediaElement HTMLProgressElement DOMTokenList UIEvent MouseEvent Performance Navigator
  XMLHttpRequest`.split(/\s+/);

/** Runs in Chromium. A global's mark says what it is: "()" a function, "{}" another object. */
function list(/** @type {any} */ window, /** @type {string[]} */ interfaces) {
  const fresh = window.document.body.appendChild(window.document.createElement('iframe')).contentWindow;
  const mark = (/** @type {unknown} */ value) =>
    typeof value === 'function' ? '()' : Object(value) === value ? '{}' : '';
  const names = [...Object.getOwnPropertyNames(fresh), ...Object.keys(fresh.EventTarget.prototype)];
  const globals = names.sort().map((name) => name + mark(fresh[name]));
  const isMember = (/** @type {string} */ key) => !/^(on[a-z]+|[A-Z_]+)$/.test(key);
  const members = interfaces.map((name) => [name, Object.keys(fresh[name].prototype).filter(isMember).sort()]);
  window.console.log(JSON.stringify({ globals, members }));
}

/** Lines of words that fit in a source file. */
const wrap = (/** @type {string[]} */ words) => `${words.join(' ')} `.match(/.{1,110} /g) ?? [];

function write(/** @type {string} */ file, /** @type {string[]} */ lines) {
  const target = path.join(root, 'core/browser/lib/browser/generated', file);
  mkdirSync(path.dirname(target), { recursive: true });
  writeFileSync(target, `${lines.join('\n')}\n`);
}

const chromium = await openChromium();
const source = `(${list})(window, ${JSON.stringify(INTERFACES)})`;
/** @type {{ globals: string[], members: [string, string[]][] }} */
const { globals, members } = JSON.parse(await chromium.run({ entry: 'main.js', files: { 'main.js': source } }));
await chromium.close();

write('globals.txt', globals);
write('members.js', [
  `// Generated from ${chromium.version} by tools/browser/list-surface.js, as is globals.txt.`,
  'module.exports = {',
  ...members.map(([name, keys]) => `  ${name}: \`\n${wrap(keys).join('\n').replaceAll(' \n', '\n').trim()}\`,`),
  '};',
]);
