// node tools/lessons/record.js [ID…]: writes into each lesson.json what its program and its experiment really print.
/** @import { Program } from '../../web/formats/session.ts' */
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { experimentProgram, lessonProgram } from '../../web/learn/lesson.ts';
import { RealRuntimes } from './real-runtimes.js';
import { readStations } from './stations.js';

/** An output is recorded once it has been seen this often. */
const AGREEING_RUNS = 3;

const wanted = process.argv.slice(2);
const real = new RealRuntimes();

/** @param {string} name @param {Program} program */
async function commonestLines(name, program) {
  /** @type {Map<string, number>} */
  const seen = new Map();
  for (;;) {
    const { stdout } = await real.run(program);
    seen.set(stdout, (seen.get(stdout) ?? 0) + 1);
    if (seen.get(stdout) !== AGREEING_RUNS) continue;
    const lines = stdout.split('\n').slice(0, -1);
    console.log(`${name}: ${lines.join(' | ')}${seen.size > 1 ? ` (one of ${seen.size} outputs)` : ''}`);
    return lines;
  }
}

try {
  for (const { id, folder, scenario, lesson } of readStations()) {
    if (wanted.length > 0 && !wanted.includes(id)) continue;
    [lesson.prints, lesson.experiment.prints] = await Promise.all([
      commonestLines(id, lessonProgram(scenario)),
      commonestLines(`${id}, changed`, experimentProgram(scenario, lesson.experiment)),
    ]);
    writeFileSync(path.join(folder, 'lesson.json'), `${JSON.stringify(lesson, null, 2)}\n`);
  }
} finally {
  await real.close();
}
