import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { runProcess } from '../../../tools/corpus/cases.js';
import { randomSource } from '../../../tools/differential/programs.js';
import { oracleNode } from '../../../tools/setup/environments.js';
import { generatePuzzle } from '../../../web/practice/model/generator.ts';
import { markPrediction } from '../../../web/practice/model/prediction.ts';
import { preparePuzzle } from '../../../web/practice/model/puzzle.ts';
import { drawRule, LEVELS, RULES } from '../../../web/practice/model/rules.ts';
import { workspace } from '../../cli/workspace.js';
import { engine } from './engine.js';

/** For each level and rule. Set PUZZLES for a longer campaign. */
const SEEDS = Number(process.env.PUZZLES ?? 2);
/** A busy machine can stall real Node past a timer's delay. */
const ATTEMPTS = 3;
const LINES = { easy: [5, 6], medium: [7, 8], hard: [11, 12] };

const node = await oracleNode('node22');

async function runForReal(cwd, { entry, files }, wanted) {
  writeFileSync(path.join(cwd, entry), files[entry]);
  for (let attempt = 1; ; attempt++) {
    const lines = (await runProcess(node, [entry], { cwd })).stdout.trim().split('\n');
    if (attempt === ATTEMPTS || String(lines) === String(wanted)) return lines;
  }
}

for (const level of LEVELS) {
  test(`${level} puzzles have one answer, which is what real Node prints, and turn on their rule`, async (context) => {
    const { folder: cwd } = workspace(context);
    for (let seed = 0; seed < SEEDS * RULES.length; seed++) {
      const rule = RULES[seed % RULES.length];
      const below = randomSource(seed + 1);
      const program = generatePuzzle(level, rule, () => below(1e6) / 1e6);
      const source = `${rule}:\n${program.files[program.entry]}`;

      const puzzle = await preparePuzzle(engine, program);
      const [{ texts }, ...others] = puzzle.orders;
      assert.deepEqual([others, puzzle.search.complete], [[], true], source);
      assert.ok(LINES[level].includes(new Set(texts).size), source);
      assert.deepEqual(texts, await runForReal(cwd, program, texts), source);
      assert.ok((await markPrediction(engine, puzzle, texts)).rules.includes(rule), source);
    }
  });
}

test('a missed rule comes back more often, at any level, until it has been got right three times running', () => {
  const share = (rule, tally) => {
    const drawn = Array.from({ length: 1000 }, (_, index) => drawRule('easy', { [rule]: tally }, index / 1000));
    return Math.round(drawn.filter((each) => each === rule).length / 10);
  };
  const afterMiss = (streak) => ({ right: streak, wrong: 1, streak });
  assert.deepEqual(
    [undefined, ...[0, 1, 2, 3].map(afterMiss)].map((tally) => share('ticks', tally)),
    [20, 67, 50, 33, 20],
  );
  assert.deepEqual([share('io', undefined), share('io', afterMiss(0))], [0, 62]);
});
