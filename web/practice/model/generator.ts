/** Writes puzzles: a core that turns on one rule, with more pieces around and inside it until it is long enough. */

import type { Program } from '../../formats/session.ts';
import type { Level, Rule } from './rules.ts';

/** A statement that prints one line, and then runs `inside` in the same callback. */
interface Piece {
  kind: Kind;
  inside: Piece[];
}

/** Gives the next `console.log` in reading order. */
type Log = () => string;
/** Gives the statements of a piece's callback. */
type Body = () => string[];

const indent = (lines: string[]) => lines.map((line) => `  ${line}`);

function call(opening: string, body: string[], closing: string): string[] {
  if (body.length === 1) return [`${opening}() => ${body[0].slice(0, -1)}${closing}`];
  return [`${opening}() => {`, ...indent(body), `}${closing}`];
}

const WRITERS = {
  log: (body: Body) => body(),
  tick: (body: Body) => call('process.nextTick(', body(), ');'),
  then: (body: Body) => call('Promise.resolve().then(', body(), ');'),
  microtask: (body: Body) => call('queueMicrotask(', body(), ');'),
  chain: (body: Body, log: Log) => [
    'Promise.resolve()',
    ...indent([...call('.then(', body(), ')'), ...call('.then(', [log()], ');')]),
  ],
  executor: (body: Body, log: Log) => [
    'new Promise((resolve) => {',
    ...indent(['resolve();', log()]),
    ...call('}).then(', body(), ');'),
  ],
  await: (body: Body, log: Log) => ['(async () => {', ...indent([log(), 'await null;', ...body()]), '})();'],
  timeout: (body: Body) => call('setTimeout(', body(), ', 0);'),
  late: (body: Body) => call('setTimeout(', body(), ', 100);'),
  immediate: (body: Body) => call('setImmediate(', body(), ');'),
  read: (body: Body) => call('fs.readFile(__filename, ', body(), ');'),
};
type Kind = keyof typeof WRITERS;

const PRINT_TWICE: Kind[] = ['chain', 'executor', 'await'];

const SHAPES: Record<Level, { lines: number; depth: number; kinds: Kind[] }> = {
  easy: { lines: 5, depth: 0, kinds: ['log', 'tick', 'then'] },
  medium: { lines: 7, depth: 1, kinds: ['log', 'tick', 'then', 'microtask', 'chain', 'await'] },
  hard: { lines: 11, depth: 2, kinds: ['log', 'tick', 'tick', 'then', 'microtask', 'chain', 'await', 'executor'] },
};

const piece = (kind: Kind, ...inside: Piece[]): Piece => ({ kind, inside });

/** The pieces that make a rule matter, and the one kind of macrotask that can join them without starting a race. */
type Core = [pieces: Piece[], macrotask?: Kind];

/** The cores of each rule. An easy puzzle takes the first. */
function coresOf(rule: Rule, macrotask: Kind): Core[] {
  const among = (...pieces: Piece[]): Core => [pieces, macrotask];
  const cores: Record<Rule, Core[]> = {
    script: [among(piece(macrotask), piece('log')), among(piece('executor')), among(piece('await'), piece('log'))],
    ticks: [among(piece('then'), piece('tick')), among(piece('then', piece('tick')), piece('microtask'))],
    queues: [among(piece('chain'), piece('then')), among(piece('tick', piece('tick')), piece('tick'))],
    checkpoint: [among(piece(macrotask), piece('then')), among(piece(macrotask, piece('then')), piece(macrotask))],
    timers: [[[piece('late'), piece('timeout')], 'timeout']],
    phases: [
      [[piece('read', piece('timeout'), piece('immediate'))]],
      [[piece('timeout', piece('timeout'), piece('immediate'))]],
    ],
    modules: [among(piece('tick'), piece('then'))],
    io: [[[piece('read'), piece('immediate')]]],
  };
  return cores[rule];
}

const everyPiece = (pieces: Piece[]): Piece[] => pieces.flatMap((each) => [each, ...everyPiece(each.inside)]);

const lineCount = (pieces: Piece[]) =>
  everyPiece(pieces).reduce((sum, { kind }) => sum + (PRINT_TWICE.includes(kind) ? 2 : 1), 0);

/** The lists of statements that a piece can be added to. */
function blocksOf(pieces: Piece[], depth: number): Piece[][] {
  const callbacks = depth > 0 ? pieces.filter(({ kind }) => kind !== 'log') : [];
  return [pieces, ...callbacks.flatMap(({ inside }) => blocksOf(inside, depth - 1))];
}

/** The lines are lettered in reading order, which says nothing of the order in which they print. */
function write(pieces: Piece[]): string {
  let count = 0;
  const log = () => `console.log('${String.fromCharCode(65 + count++)}');`;
  const statements = (block: Piece[]): string[] =>
    block.flatMap(({ kind, inside }) => WRITERS[kind](() => [log(), ...statements(inside)], log));
  const imports = everyPiece(pieces).some(({ kind }) => kind === 'read') ? ["const fs = require('node:fs');", ''] : [];
  return [...imports, ...statements(pieces), ''].join('\n');
}

/** A puzzle that cannot be solved without `rule`. `random` gives numbers from 0 up to 1. */
export function generatePuzzle(level: Level, rule: Rule, random: () => number = Math.random): Program {
  const below = (count: number) => Math.floor(random() * count);
  const oneOf = <Item>(items: Item[]) => items[below(items.length)];
  const { lines, depth, kinds } = SHAPES[level];
  const cores = coresOf(rule, level === 'easy' ? 'timeout' : oneOf(['timeout', 'immediate']));
  const [pieces, macrotask] = level === 'easy' ? cores[0] : oneOf(cores);

  const choices = macrotask ? [...kinds, macrotask, macrotask] : kinds;
  while (lineCount(pieces) < lines) {
    const block = oneOf(blocksOf(pieces, depth));
    // The rarer of two draws, for variety.
    const uses = (kind: Kind) => everyPiece(pieces).filter((each) => each.kind === kind).length;
    const [kind] = [oneOf(choices), oneOf(choices)].sort((a, b) => uses(a) - uses(b));
    block.splice(below(block.length + 1), 0, piece(kind));
  }
  const entry = rule === 'modules' ? 'main.mjs' : 'main.js';
  return { files: { [entry]: write(pieces) }, entry };
}
