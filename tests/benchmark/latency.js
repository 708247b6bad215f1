// How soon there is something to see, against the time that real Node takes for the classic puzzle.
import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { loadScenario } from '../../cli/files.ts';
import { root, sourceFiles } from '../../tools/setup/machine.js';
import { scenarioProgram } from '../../web/formats/scenario-file.ts';
import { median, timeInTurns } from './measure.js';

const PUZZLE = path.join(root, 'scenarios/classic-puzzle/main.js');

/** Variables such as NODE_EXTRA_CA_CERTS can make Node start several times more slowly. */
const BARE = { env: {} };

let edits = 0;

/** Each time with another text, so that no compiled code of the program is reused. */
async function traceEdited(simulator, program) {
  const files = { ...program.files, [program.entry]: `${program.files[program.entry]}\n// ${edits++}` };
  const simulation = simulator.start({ ...program, files });
  await simulation.run();
  simulation.frame(0);
  simulation.dispose();
}

export default async function* latency(simulator) {
  const node = () => execFileSync(process.execPath, [PUZZLE], BARE);
  const cli = () => execFileSync(process.execPath, [path.join(root, 'lib/cli.js'), 'run', PUZZLE], BARE);
  const programs = sourceFiles(['scenarios'], /scenario\.json$/).map((file) =>
    scenarioProgram(loadScenario(path.join(root, file)), {}),
  );
  const traces = programs.map((program) => () => traceEdited(simulator, program));
  const [nodeTime, cliTime, ...traceTimes] = await timeInTurns([node, cli, ...traces], 21);
  yield {
    what: '`node FILE` against new source to a trace and first frame, median scenario',
    value: nodeTime / median(traceTimes),
    atLeast: 40,
  };
  yield { what: '`loopline run` against `node FILE`', value: cliTime / nodeTime, atMost: 3 };
}
