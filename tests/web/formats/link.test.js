import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { FormatError } from '../../../web/formats/format-error.ts';
import { decodeLink, encodeLink } from '../../../web/formats/link.ts';
import * as any from './arbitraries.js';
import frozen from './fixtures/format-1.links.json' with { type: 'json' };

const single = (source) => ({ program: { files: { 'main.js': source }, entry: 'main.js' } });
const { fragment: long, link: longLink } = frozen[1];

function fragmentOf(deflated) {
  const data = deflated.toString('base64url');
  return `v1=${data.length}.${data}`;
}
const holding = (data) => fragmentOf(deflateSync(JSON.stringify(data)));

test('links of format 1 keep their meaning', async () => {
  for (const { fragment, link } of frozen)
    assert.deepEqual(await decodeLink(`https://host/loopline/#${fragment}`), link);
});

test('any link comes back from a URL unchanged', async () => {
  const roundTrips = fc.asyncProperty(any.link, async (link) => {
    const url = new URL(`https://host/#${await encodeLink(link)}`);
    assert.deepEqual(await decodeLink(url.hash), link);
  });
  await fc.assert(roundTrips, { seed: 1, numRuns: 300 });
});

test('a program of 30 lines has a link under 1,000 characters', async () => {
  const source = `const fs = require('node:fs');
const { EventEmitter } = require('node:events');

const orders = new EventEmitter();
orders.on('placed', async (id) => {
  console.log('received', id);
  await null;
  console.log('confirmed', id);
});

async function checkout(cart) {
  const total = cart.reduce((sum, item) => sum + item.price, 0);
  await new Promise((resolve) => setTimeout(resolve, 10));
  orders.emit('placed', total);
}

fs.readFile(__filename, (error, text) => {
  if (error) throw error;
  console.log('read', text.length > 0);
  setTimeout(() => console.log('timeout'), 0);
  setImmediate(() => console.log('immediate'));
  process.nextTick(() => console.log('tick'));
});

checkout([{ price: 3 }, { price: 4 }])
  .then(() => console.log('paid'))
  .finally(() => console.log('done'));
queueMicrotask(() => console.log('microtask'));
process.on('exit', (code) => console.log('exit', code));
console.log('end of script');`;
  assert.equal(source.split('\n').length, 30);
  const fragment = await encodeLink({ ...single(source), position: longLink.position });
  assert.ok(`https://someone.github.io/loopline/#${fragment}`.length < 1000);
});

test('a fragment that is not a link is left to the page', async () => {
  for (const other of ['', '#', '#learn', '#variables', 'https://host/'])
    assert.equal(await decodeLink(other), undefined);
});

test('a link cut anywhere is reported as cut off', async () => {
  for (let length = 2; length < long.length; length++) {
    await assert.rejects(decodeLink(long.slice(0, length)), { problem: 'cut-off', message: /cut off/ });
  }
  await assert.rejects(decodeLink(`${long.slice(0, 60)}…`), { problem: 'cut-off' });
});

test('a link with one character changed is reported as corrupted, and never opens as another program', async () => {
  // The last character has spare bits.
  for (let at = long.indexOf('.') + 1; at < long.length - 1; at += 3) {
    const changed = long.slice(0, at) + (long[at] === 'A' ? 'B' : 'A') + long.slice(at + 1);
    const outcome = await decodeLink(changed).catch((error) => error.problem);
    // A changed back-reference may happen to point at equal text.
    if (outcome !== 'corrupt') assert.deepEqual(outcome, longLink);
  }
});

test('a link survives line wrapping, trailing punctuation and added parameters', async () => {
  const wrapped = `${long.slice(0, 70)}%0A%20${long.slice(70)}`;
  for (const worn of [wrapped, `${long}).`, `${long}%3E`, `${long}&utm_source=mail`, long.replace('=', '%3D')]) {
    assert.deepEqual(await decodeLink(worn), longLink);
  }
});

test('a link of a newer format says so', async () => {
  await assert.rejects(decodeLink('#v2=anything'), { problem: 'newer', message: /newer Loopline \(format 2\)/ });
});

test('a link holds up to 1 MB in 50 files', async () => {
  const many = (count) => Object.fromEntries(Array.from({ length: count }, (_, index) => [`${index}.js`, '']));
  for (const link of [single('é'.repeat(500_000)), { program: { files: many(50), entry: '0.js' } }]) {
    assert.deepEqual(await decodeLink(await encodeLink(link)), link);
  }
  for (const link of [single(`${'é'.repeat(500_000)};`), { program: { files: many(51), entry: '0.js' } }]) {
    await assert.rejects(encodeLink(link), { problem: 'oversized' });
    await assert.rejects(decodeLink(holding(link.program)), { problem: 'oversized' });
  }
});

test('a link that inflates past the limit is refused before its end is reached', async () => {
  const bomb = deflateSync(Buffer.alloc(64_000_000, ' '));
  // Reading this far would report damage instead.
  bomb.fill(0xff, bomb.length >> 1);
  await assert.rejects(decodeLink(fragmentOf(bomb)), { problem: 'oversized', message: /too large/ });
});

test('a link cannot set what belongs to the viewer, or name a file outside the program', async () => {
  const { program } = single('');
  await assert.rejects(decodeLink(holding({ ...program, budget: 1e15 })), { message: /"budget"/ });
  await assert.rejects(decodeLink(holding({ files: { '../a.js': '' }, entry: '../a.js' })), {
    message: /relative path/,
  });
  await assert.rejects(decodeLink('#scenario=../a'), { problem: 'corrupt' });
  await assert.rejects(decodeLink('#scenario=a&runtime=deno'), { message: /"runtime" must be one of node22/ });
});

test('fuzzed links open or are refused with a FormatError', async () => {
  const inside = any.mutations(JSON.stringify(longLink.program)).map((json) => fragmentOf(deflateSync(json)));
  const fuzzed = fc.oneof(any.mutations(long), any.mutations(frozen[3].fragment), inside, fc.jsonValue().map(holding));
  const isHandled = fc.asyncProperty(fuzzed, async (fragment) => {
    const link = await decodeLink(fragment).catch((error) => assert.ok(error instanceof FormatError, error));
    if (link) assert.equal(typeof (await encodeLink(link)), 'string');
  });
  await fc.assert(isHandled, { seed: 2, numRuns: Number(process.env.FUZZ_RUNS ?? 1000) });
});
