// What the search for outcomes costs on the corpus, and how often it gets to its end.
import { readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { Disk } from '../../cli/disk.ts';
import { findExpectations } from '../../tools/corpus/runner.js';
import { root } from '../../tools/setup/machine.js';
import { median } from './measure.js';

/** A lone file is run as the page runs it, and a folder is read from the disk. */
function start(simulator, { testCase: { source, entry }, runtime }) {
  if (statSync(source).isFile())
    return simulator.start({ files: { [entry]: readFileSync(source, 'utf8') }, entry, runtime });
  const { readFile, listDirectory } = new Disk(path.join(source, entry), source);
  return simulator.start(
    { files: {}, entry: path.join(source, entry), cwd: source, runtime },
    { readFile, listDirectory },
  );
}

async function timed(simulator, expectation, action) {
  const began = performance.now();
  const simulation = start(simulator, expectation);
  const value = await action(simulation);
  simulation.dispose();
  return { value, time: performance.now() - began };
}

function completion(which, searches) {
  const completed = searches.filter(({ complete }) => complete).length;
  return {
    what: `Searches that complete, in % of ${searches.length} ${which}`,
    value: (100 * completed) / searches.length,
  };
}

export default async function* outcomes(simulator) {
  const cases = findExpectations(path.join(root, 'tests/corpus')).filter(({ runtime }) =>
    ['node22', 'browser'].includes(runtime),
  );
  const searches = [];
  for (const expectation of cases) {
    const run = () => timed(simulator, expectation, (simulation) => simulation.run());
    // The first run loads the libraries.
    await run();
    const single = await run();
    const { value, time } = await timed(simulator, expectation, (simulation) => simulation.outcomes());
    searches.push({ complete: value.complete, ratio: time / single.time, isAlone: single.value.threads === 1 });
  }
  const { alone, together } = Object.groupBy(searches, ({ isAlone }) => (isAlone ? 'alone' : 'together'));
  yield { ...completion('corpus cases', searches), atLeast: 95 };
  yield completion('with one thread', alone);
  yield completion('with workers or children', together);
  yield {
    what: 'A search against a single run, median corpus case',
    value: median(searches.map(({ ratio }) => ratio)),
    atMost: 20,
  };
}
