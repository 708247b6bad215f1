// Random programs that nest ticks, promises, awaits, timers, immediates, I/O, throws and modules.
import { CONSTRUCTS } from './constructs.js';

/**
 * @typedef {object} Action A construct whose body logs `id`, holds `children`, and perhaps throws.
 * @property {string} construct
 * @property {number} id
 * @property {number} n
 * @property {boolean} throws
 * @property {Action[]} children
 *
 * @typedef {object} Program
 * @property {'cjs' | 'esm'} module
 * @property {boolean} handlesErrors
 * @property {Action[]} actions
 *
 * @typedef {object} Recipe
 * @property {'cjs' | 'esm'} module
 * @property {number} size About how many actions.
 * @property {boolean} [isRacy] Mix timers, immediates and I/O freely. Otherwise one kind is under way at a time.
 * @property {number} [major] The release of Node that must be able to run it.
 */

const DEEPEST = 4;
const TICKS = ['tick', 'stream'];

/** Whole numbers below a limit, from a seed. @param {number} seed */
export function randomSource(seed) {
  let state = Math.imul(seed, 0x9e3779b9);
  return (/** @type {number} */ limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return Math.floor((((state ^ (state >>> 15)) >>> 0) / 2 ** 32) * limit);
  };
}

/** @param {number} seed @param {Recipe} recipe @returns {Program} */
export function generateProgram(seed, { module, size, isRacy, major = 22 }) {
  const below = randomSource(seed);
  /** @type {<T>(items: T[]) => T} */
  const pick = (items) => items[below(items.length)];
  const usable = Object.keys(CONSTRUCTS).filter((name) => (CONSTRUCTS[name].since ?? 0) <= major);
  const onlyAtTop = usable.filter((name) => CONSTRUCTS[name].elsewhere);
  const anywhere = usable.filter((name) => !onlyAtTop.includes(name));
  // Node 18 reads what it imports through the pool.
  const familyOf = (/** @type {string} */ name) =>
    major === 18 && name.startsWith('import') ? 'io' : CONSTRUCTS[name].family;
  let made = 0;
  // After a tick has thrown twice, the rest wait for checkpoints that V8's own tasks add at random.
  let hasThrownInTick = false;

  /** Only one callback at a time may hand work to the loop. @returns {Action[]} */
  function block(
    /** @type {number} */ depth,
    /** @type {boolean} */ mayUseLoop,
    /** @type {boolean} */ isModuleTop,
    isUnderTick = false,
  ) {
    const count = depth === 0 ? 3 + below(3) : below(4);
    const families = isRacy ? ['immediate', 'timer', 'io'] : [pick(['immediate', 'timer', 'io'])];
    if (!isRacy && depth > 0 && below(3) === 0) families.push('immediate');
    const sharedN = below(60);
    const names = isModuleTop ? [...usable, ...onlyAtTop, ...onlyAtTop, ...onlyAtTop] : anywhere;
    /** @type {Action[]} */
    const actions = [];
    while (actions.length < count && depth < DEEPEST && made < size) {
      const hasRequest = actions.some(({ construct }) => familyOf(construct) === 'io');
      const family = mayUseLoop && below(2) === 0 && (isRacy || !hasRequest) ? pick(families) : 'now';
      const construct = pick(names.filter((name) => familyOf(name) === family));
      const n = family === 'timer' && !isRacy ? sharedN : below(60);
      const mayBeTick = isUnderTick || TICKS.includes(construct);
      const throws = below(12) === 0 && !(mayBeTick && hasThrownInTick);
      hasThrownInTick ||= throws && mayBeTick;
      actions.push({ construct, id: ++made, n, throws, children: [] });
    }
    const heir = actions.findLast(({ construct }) => familyOf(construct) !== 'now') ?? pick(actions);
    for (const action of actions) {
      const isModule = CONSTRUCTS[action.construct].file?.(action.n) === 'mjs';
      action.children = block(
        depth + 1,
        mayUseLoop && (isRacy || action === heir),
        isModule,
        isUnderTick || TICKS.includes(action.construct),
      );
    }
    return actions;
  }
  return { module, handlesErrors: below(12) > 0, actions: block(0, true, module === 'esm') };
}

/** Each way to make the actions a little simpler. @param {Action[]} actions @returns {Generator<Action[]>} */
export function* simplifications(actions) {
  for (const [index, action] of actions.entries()) {
    yield actions.toSpliced(index, 1);
    if (action.children.length > 0) yield actions.toSpliced(index, 1, ...action.children);
    if (action.throws) yield actions.with(index, { ...action, throws: false });
    for (const children of simplifications(action.children)) yield actions.with(index, { ...action, children });
  }
}
