// Generators of everything that format 1 can hold.
import fc from 'fast-check';
import { MODULE_KINDS, RUNTIMES } from '../../../web/formats/session.ts';

/** Any UTF-16, lone surrogates included. */
export const text = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.string({ unit: fc.integer({ min: 0, max: 0xffff }).map((unit) => String.fromCharCode(unit)) }),
);

const object = (fields, requiredKeys = []) => fc.record(fields, { requiredKeys, noNullPrototype: true });
const dictionary = (keys, options) => fc.dictionary(keys, text, { ...options, noNullPrototype: true });
const path = fc.oneof(
  fc.string({ unit: 'grapheme' }).map((stem) => `a${stem.replaceAll('/', '')}.js`),
  fc.constant('__proto__'),
);
const variant = { runtime: fc.constantFrom(...RUNTIMES), module: fc.constantFrom(...MODULE_KINDS) };
const count = fc.nat(1e6);

const anchor = object(
  { kind: fc.constantFrom('start', 'phase'), file: path, line: count, column: count, occurrence: count },
  ['kind', 'file', 'line', 'column', 'occurrence'],
);
const view = { position: anchor, compare: object(variant), puzzle: fc.constant(true) };

export const program = object(
  {
    files: dictionary(path, { minKeys: 1 }),
    ...variant,
    choices: text,
    inputs: fc.array(
      object({ kind: fc.constantFrom('stdin', 'click'), time: count, target: text, data: text }, ['kind', 'time']),
    ),
    env: dictionary(text),
    replies: fc.array(object({ url: text, status: fc.constant(404), body: text, latency: count }, ['url'])),
    html: text,
  },
  ['files'],
).map((fields) => ({ ...fields, entry: Object.keys(fields.files)[0] }));

export const link = fc.oneof(
  object({ program, ...view }, ['program']),
  object({ scenario: fc.stringMatching(/^[a-z0-9-]+$/), choices: fc.string({ minLength: 1 }), ...variant, ...view }, [
    'scenario',
  ]),
);

/** `original` with a few stretches replaced, as a fuzzer's input. */
export const mutations = (original) =>
  fc
    .array(
      fc.tuple(fc.nat(original.length), fc.nat(6), fc.oneof(fc.string({ maxLength: 4 }), fc.json({ maxDepth: 1 }))),
      { minLength: 1, maxLength: 3 },
    )
    .map((edits) =>
      edits.reduce((result, [at, cut, insert]) => result.slice(0, at) + insert + result.slice(at + cut), original),
    );
