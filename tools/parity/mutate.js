// Damages working programs in ways that still parse, so that runs end in the middle of things.
import { parser } from '@lezer/javascript';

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
export function mutate(source, below) {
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
