// Random programs for the browser that nest promises, events, mutations, timers, frames, messages and requests.
/** @import { RunInput } from '../../web/engine/input.ts' */
/** @import { Action, Program } from '../differential/programs.js' */
import { randomSource } from '../differential/programs.js';
import { FAMILIES, HANDLERS, SETUP } from './constructs.js';

const DEEPEST = 5;
const CONSTRUCTS = Object.assign({}, ...Object.values(FAMILIES));
/** Timers count double, as they do in puzzles. */
const SOURCES = [...Object.keys(FAMILIES).filter((name) => name !== 'now'), 'timer'];

/**
 * Unless it `isRacy`, one task source is under way at a time, and one callback hands work on.
 * @param {number} seed @param {{ size: number, isRacy: boolean }} recipe @returns {Program}
 */
export function generateProgram(seed, { size, isRacy }) {
  const below = randomSource(seed);
  /** @type {<T>(items: T[]) => T} */
  const pick = (items) => items[below(items.length)];
  let made = 0;

  /** @param {number} depth @param {boolean} mayUseLoop @returns {Action[]} */
  function block(depth, mayUseLoop) {
    const [source, sharedN] = [pick(SOURCES), below(60)];
    const count = depth === DEEPEST || made >= size ? 0 : below(3) + (depth === 0 ? 3 : Number(mayUseLoop));
    const families = Array.from({ length: count }, () =>
      mayUseLoop && below(2) === 0 ? (isRacy ? pick(SOURCES) : source) : 'now',
    );
    const actions = families.map((family) => ({
      construct: pick(Object.keys(FAMILIES[family])),
      id: ++made,
      n: family === 'timer' && below(3) > 0 ? sharedN : below(60),
      throws: below(14) === 0,
      children: /** @type {Action[]} */ ([]),
    }));
    const heir = actions[families.findLastIndex((family) => family !== 'now')] ?? pick(actions);
    if (heir) heir.children = block(depth + 1, mayUseLoop);
    for (const action of actions) if (action !== heir) action.children = block(depth + 1, isRacy);
    return actions;
  }
  return { module: below(3) > 0 ? 'cjs' : 'esm', handlesErrors: below(5) > 0, actions: block(0, true) };
}

/** @param {Action[]} actions @returns {string} */
export function listingOf(actions, indent = '') {
  const lines = actions.map(({ construct, id, n, throws, children }) => {
    const inner = `${indent}  `;
    const ending = throws ? `${inner}throw new Error('${id}');\n` : '';
    const body = `{\n${inner}log('${construct} ${id}');\n${listingOf(children, inner)}${ending}${indent}}`;
    return `${indent}${CONSTRUCTS[construct](body, n)}\n`;
  });
  return lines.join('');
}

/** @param {Program} program @returns {RunInput} */
export function inputOf({ module, handlesErrors, actions }) {
  const entry = module === 'esm' ? 'main.mjs' : 'main.js';
  const source = SETUP + (handlesErrors ? HANDLERS : '') + listingOf(actions);
  return { runtime: 'browser', entry, files: { [entry]: source, 'data.json': '{}' } };
}
