// Damages working programs in ways that still parse, so that runs end in the middle of things.
/** @import { Expectation } from '../corpus/runner.js' */
import { readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { parser } from '@lezer/javascript';
import fc from 'fast-check';

/** A mutant may never end, so it is run and compared only so far. */
export const MUTANT_DEPTH = { budget: 3_000_000, frames: 40 };

const STATEMENTS = [
  "throw new Error('thrown');",
  'process.exit(3);',
  "process.on('uncaughtException', () => {});",
  "Promise.reject(new Error('rejected'));",
  'setTimeout(() => process.exit(), 1);',
  'process.nextTick(() => { throw 1; });',
  'for (const end = Date.now() + 5; Date.now() < end; );',
  'for (let i = 0; i < 30; i++) globalThis.garbage = new Array(1e5).fill(i);',
  '(function down() { down(); })();',
  'Object.prototype.then = function (resolve) { delete Object.prototype.then; resolve(1); };',
  'Object.freeze(Object.prototype);',
  'for (;;);',
];

const VALUES = [
  ...['undefined', 'null', 'NaN', '-1', '0.5', '2 ** 31', '2 ** 53', '1n', "''", "'\\ud800'", 'Symbol()'],
  ...['[]', '({})', '(() => {})', 'new Uint8Array(3)', 'new Proxy({}, {})', 'Object.create(null)'],
  '({ valueOf() { throw 1; }, toString() { throw 2; } })',
  '({ then(resolve, reject) { resolve(1); reject(2); resolve(3); } })',
];

/** The places where a statement or an argument stands. @param {string} source */
function partsOf(source) {
  /** @type {Record<'statements' | 'values', { from: number, to: number }[]>} */
  const parts = { statements: [], values: [] };
  parser.parse(source).iterate({
    enter({ node, from, to }) {
      const parent = node.parent?.name;
      if (!/^[A-Za-z]/.test(node.name) || node.name.endsWith('Comment')) return;
      if (parent === 'ArgList') parts.values.push({ from, to });
      if ((parent === 'Block' || parent === 'Script') && node.name.endsWith('Statement'))
        parts.statements.push({ from, to });
    },
  });
  return parts;
}

/**
 * `source` with one statement added, repeated or removed, or one argument replaced.
 * @param {string} source @param {(count: number) => number} below Gives a random whole number.
 */
function mutate(source, below) {
  const pick = /** @template T @param {T[]} list */ (list) => list[below(list.length)];
  const { statements, values } = partsOf(source);
  const isValue = values.length > 0 && below(2) === 0;
  const { from, to } = pick(isValue ? values : statements) ?? { from: 0, to: 0 };
  const text = source.slice(from, to);
  const other = pick(statements) ?? { from, to };
  const replacement = isValue
    ? pick(VALUES)
    : pick(['', `${text}\n${text}`, `${text}\n${source.slice(other.from, other.to)}`, `${text}\n${pick(STATEMENTS)}`]);
  return source.slice(0, from) + replacement + source.slice(to);
}

/** Cases taken at random, each damaged in a few places. @param {Expectation[]} cases @param {number} count @param {number} seed */
export function* mutants(cases, count, seed) {
  const draws = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: count * 32 });
  const below = (/** @type {number} */ limit) => (draws.pop() ?? 0) % limit;
  for (let made = 0; made < count; made++) {
    const { testCase, runtime, name } = cases[below(cases.length)];
    const isFolder = statSync(testCase.source).isDirectory();
    let source = readFileSync(isFolder ? path.join(testCase.source, testCase.entry) : testCase.source, 'utf8');
    for (let left = 1 + below(4); left > 0; left--) source = mutate(source, below);
    yield { testCase, runtime, name: `${name}, as:\n${source}`, source };
  }
}
