// Finds the program of a <loopline-player>: in a link, a built-in scenario, a file or its own children.
import { decodeFile } from '../formats/dropped-files.ts';
import { checkStoredSize } from '../formats/limits.ts';
import { decodeLink } from '../formats/link.ts';
import { readScenarioFile, scenarioProgram } from '../formats/scenario-file.ts';
import { pick, type Program, type Scenario, type Variant } from '../formats/session.ts';
import { validateScenario } from '../formats/validate.ts';
import { EmbedError } from './options.ts';

async function fetchText(url: URL): Promise<string> {
  const response = await fetch(url);
  // The same kind of error as a network failure, so that a retry is offered.
  if (!response.ok) throw new TypeError(`${url.href} answered ${response.status}`);
  const bytes = await response.arrayBuffer();
  checkStoredSize('This file', bytes.byteLength);
  return decodeFile(url.pathname, bytes);
}

async function fromFile(src: string): Promise<Scenario> {
  const url = new URL(src, document.baseURI);
  const text = await fetchText(url);
  const name = decodeURIComponent(url.pathname).split('/').at(-1) ?? '';
  if (!/\.json$/i.test(name)) {
    const entry = /\.[cm]?js$/.test(name) ? name : 'main.js';
    return { version: 1, entry, files: { [entry]: text } };
  }
  // A folder cannot be listed over HTTP, so a scenario that names no files gets just its entry.
  const scenario = readScenarioFile(text);
  return { ...scenario, files: scenario.files ?? { [scenario.entry]: await fetchText(new URL(scenario.entry, url)) } };
}

async function fromLibrary(id: string): Promise<Scenario> {
  const { loadScenario } = await import('../app/scenarios.ts');
  const scenario = await loadScenario(id);
  if (!scenario) throw new EmbedError(`There is no scenario called "${id}".`);
  return scenario;
}

async function fromLink(text: string): Promise<Scenario> {
  const link = await decodeLink(text);
  if (!link) throw new EmbedError('This is not a Loopline link.');
  const { position, compare, puzzle } = link;
  if (link.program) return { version: 1, ...link.program, position, compare, puzzle };
  return {
    ...(await fromLibrary(link.scenario)),
    ...pick(link, ['runtime', 'module', 'choices', 'position', 'compare', 'puzzle']),
  };
}

/** The code in a block, without the indentation that it has only because of the HTML around it. */
function codeOf(block: Element): string {
  const copy = (block.querySelector('code') ?? block).cloneNode(true) as Element;
  // Some highlighters end their lines with a tag and no newline.
  for (const lineBreak of copy.querySelectorAll('br')) lineBreak.replaceWith('\n');
  const text = copy.textContent.replace(/^\s*\n/, '').trimEnd();
  const indent = (text.match(/^[ \t]*(?=\S)/gm) ?? []).reduce(
    (least, { length }) => Math.min(least, length),
    text.length,
  );
  return `${text.replace(new RegExp(`^[ \\t]{0,${indent}}`, 'gm'), '')}\n`;
}

function fromChildren(element: Element): Scenario {
  const found = [...element.querySelectorAll('pre, script, textarea')];
  const blocks = found.length > 0 ? found : [element];
  const files = blocks.map((block) => [block.getAttribute('data-file') ?? 'main.js', codeOf(block)]);
  if (new Set(files.map(([name]) => name)).size < files.length) {
    throw new EmbedError('Each code block after the first needs a name of its own, as in data-file="util.js".');
  }
  return { version: 1, entry: files[0][0], files: Object.fromEntries(files) };
}

function scenarioOf(element: Element): Promise<Scenario> | Scenario {
  const [link, id, src] = ['link', 'scenario', 'src'].map((name) => element.getAttribute(name));
  if (link !== null) return fromLink(link);
  if (id !== null) return fromLibrary(id);
  return src !== null ? fromFile(src) : fromChildren(element);
}

/** The element's program, switched to `variant`, and the scenario that says how it opens. */
export async function readSource(
  element: Element,
  variant: Variant,
): Promise<{ program: Program; scenario: Scenario }> {
  const scenario = await scenarioOf(element);
  const program = scenarioProgram(scenario, variant);
  validateScenario('This program', { version: 1, ...program });
  return { program, scenario };
}
